<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="fen" tilewidth="64" tileheight="64" tilecount="400" columns="20">
 <image source="fen.jpg" width="1280" height="1280" />
</tileset>
