<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="weathering" tilewidth="64" tileheight="64" tilecount="169" columns="13">
 <image source="weathering.png" width="832" height="832" />
</tileset>
