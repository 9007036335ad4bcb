<tileset tilewidth="16" tileheight="16" margin="1" spacing="1"><tileoffset x="2" y="4"/>
<image source="a.png" trans="#ff00ff"/>
<tile id="4"><animation><frame tileid="1" duration="100"/></animation></tile>
<tile id="40" x="1" y="1" width="8" height="8"><image source="b.png"/></tile>
</tileset>
