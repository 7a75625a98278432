<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="decoration" tilewidth="288" tileheight="294" tilecount="48" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="288" height="110" source="decoration/ruts-3.6x0.8-000.png" />
 </tile>
 <tile id="1">
  <image width="288" height="110" source="decoration/ruts-3.6x0.8-000-1.png" />
 </tile>
 <tile id="2">
  <image width="288" height="110" source="decoration/ruts-3.6x0.8-000-2.png" />
 </tile>
 <tile id="3">
  <image width="276" height="122" source="decoration/boards-3.4x1-000.png" />
 </tile>
 <tile id="4">
  <image width="272" height="236" source="decoration/boards-3.4x1-035.png" />
 </tile>
 <tile id="5">
  <image width="176" height="284" source="decoration/boards-3.4x1-075.png" />
 </tile>
 <tile id="6">
  <image width="192" height="284" source="decoration/boards-3.4x1-110.png" />
 </tile>
 <tile id="7">
  <image width="272" height="236" source="decoration/boards-3.4x1-145.png" />
 </tile>
 <tile id="8">
  <image width="134" height="110" source="decoration/tufts-1.3x0.9-000.png" />
 </tile>
 <tile id="9">
  <image width="115" height="130" source="decoration/tufts-1.3x0.9-070.png" />
 </tile>
 <tile id="10">
  <image width="124" height="119" source="decoration/tufts-1.3x0.9-140.png" />
 </tile>
 <tile id="11">
  <image width="124" height="116" source="decoration/tufts-1.3x0.9-210.png" />
 </tile>
 <tile id="12">
  <image width="134" height="110" source="decoration/sedge-1.3x0.9-000.png" />
 </tile>
 <tile id="13">
  <image width="115" height="130" source="decoration/sedge-1.3x0.9-070.png" />
 </tile>
 <tile id="14">
  <image width="124" height="119" source="decoration/sedge-1.3x0.9-140.png" />
 </tile>
 <tile id="15">
  <image width="124" height="116" source="decoration/sedge-1.3x0.9-210.png" />
 </tile>
 <tile id="16">
  <image width="134" height="110" source="decoration/daisies-1.3x0.9-000.png" />
 </tile>
 <tile id="17">
  <image width="115" height="130" source="decoration/daisies-1.3x0.9-070.png" />
 </tile>
 <tile id="18">
  <image width="124" height="119" source="decoration/daisies-1.3x0.9-140.png" />
 </tile>
 <tile id="19">
  <image width="124" height="116" source="decoration/daisies-1.3x0.9-210.png" />
 </tile>
 <tile id="20">
  <image width="134" height="110" source="decoration/buttercups-1.3x0.9-000.png" />
 </tile>
 <tile id="21">
  <image width="115" height="130" source="decoration/buttercups-1.3x0.9-070.png" />
 </tile>
 <tile id="22">
  <image width="124" height="119" source="decoration/buttercups-1.3x0.9-140.png" />
 </tile>
 <tile id="23">
  <image width="124" height="116" source="decoration/buttercups-1.3x0.9-210.png" />
 </tile>
 <tile id="24">
  <image width="134" height="110" source="decoration/clover-1.3x0.9-000.png" />
 </tile>
 <tile id="25">
  <image width="115" height="130" source="decoration/clover-1.3x0.9-070.png" />
 </tile>
 <tile id="26">
  <image width="124" height="119" source="decoration/clover-1.3x0.9-140.png" />
 </tile>
 <tile id="27">
  <image width="124" height="116" source="decoration/clover-1.3x0.9-210.png" />
 </tile>
 <tile id="28">
  <image width="134" height="110" source="decoration/pebbles-1.3x0.9-000.png" />
 </tile>
 <tile id="29">
  <image width="115" height="130" source="decoration/pebbles-1.3x0.9-070.png" />
 </tile>
 <tile id="30">
  <image width="124" height="119" source="decoration/pebbles-1.3x0.9-140.png" />
 </tile>
 <tile id="31">
  <image width="124" height="116" source="decoration/pebbles-1.3x0.9-210.png" />
 </tile>
 <tile id="32">
  <image width="134" height="110" source="decoration/ferns-1.3x0.9-000.png" />
 </tile>
 <tile id="33">
  <image width="115" height="130" source="decoration/ferns-1.3x0.9-070.png" />
 </tile>
 <tile id="34">
  <image width="124" height="119" source="decoration/ferns-1.3x0.9-140.png" />
 </tile>
 <tile id="35">
  <image width="124" height="116" source="decoration/ferns-1.3x0.9-210.png" />
 </tile>
 <tile id="36">
  <image width="179" height="154" source="decoration/leaves-2x1.5-000.png" />
 </tile>
 <tile id="37">
  <image width="155" height="174" source="decoration/leaves-2x1.5-070.png" />
 </tile>
 <tile id="38">
  <image width="173" height="160" source="decoration/leaves-2x1.5-140.png" />
 </tile>
 <tile id="39">
  <image width="171" height="161" source="decoration/leaves-2x1.5-210.png" />
 </tile>
 <tile id="40">
  <image width="285" height="225" source="decoration/bare-4x2.8-000.png" />
 </tile>
 <tile id="41">
  <image width="236" height="294" source="decoration/bare-4x2.8-070.png" />
 </tile>
 <tile id="42">
  <image width="288" height="270" source="decoration/bare-4x2.8-140.png" />
 </tile>
 <tile id="43">
  <image width="287" height="254" source="decoration/bare-4x2.8-210.png" />
 </tile>
 <tile id="44">
  <image width="285" height="225" source="decoration/moss-4x2.8-000.png" />
 </tile>
 <tile id="45">
  <image width="236" height="294" source="decoration/moss-4x2.8-070.png" />
 </tile>
 <tile id="46">
  <image width="288" height="270" source="decoration/moss-4x2.8-140.png" />
 </tile>
 <tile id="47">
  <image width="287" height="254" source="decoration/moss-4x2.8-210.png" />
 </tile>
</tileset>
