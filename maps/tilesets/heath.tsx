<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="heath" tilewidth="64" tileheight="64" tilecount="400" columns="20">
 <image source="heath.jpg" width="1280" height="1280" />
</tileset>
