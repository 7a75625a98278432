"""What pytmx gets wrong, and so why `normalise` does it. A failure here means code can go."""

import base64
import zlib
from xml.etree.ElementTree import fromstring

import pytest
import pytmx


def read(inside):
    parsed = pytmx.TiledMap(invert_y=False, load_all=False)
    parsed.filename = ""
    size = 'width="1" height="1" tilewidth="8" tileheight="8"'
    return parsed.parse_xml(fromstring(f"<map {size}>{inside}</map>"))


def layer(data):
    return f'<layer name="tiles" width="1" height="1">{data}</layer>'


def one_object(text):
    return next(iter(read(f"<objectgroup>{text}</objectgroup>").objects))


def test_it_cannot_read_an_infinite_map():
    with pytest.raises(Exception, match=r"^$"):
        read(layer('<data encoding="csv"><chunk width="1" height="1">0</chunk></data>'))


def test_it_cannot_read_tiles_stored_as_xml():
    with pytest.raises(ValueError, match="no longer supported"):
        read(layer("<data><tile/></data>"))


def test_it_unpacks_more_than_a_layer_holds():
    packed = base64.b64encode(zlib.compress(bytes(4000))).decode()
    parsed = read(layer(f'<data encoding="base64" compression="zlib">{packed}</data>'))
    assert len(parsed.layers[0].data) == 1000


def test_it_loses_a_groups_offset_and_the_order_of_layers():
    tiles = layer('<data encoding="csv">0</data>')
    parsed = read(f'<objectgroup name="under"/><group name="g" offsetx="5">{tiles}</group>')
    assert [each.name for each in parsed.layers] == ["g", "tiles", "under"]
    assert parsed.get_layer_by_name("tiles").offsetx == 0


def test_it_does_not_follow_templates():
    assert one_object('<object id="1" template="missing.tx"/>').width == 0


def test_it_takes_an_ellipse_for_a_rectangle():
    ellipse = one_object('<object id="1" width="4" height="2"><ellipse/></object>')
    assert set(ellipse.apply_transformations()) == {(0, 0), (0, 2), (4, 2), (4, 0)}
