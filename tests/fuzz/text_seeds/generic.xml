<TextureAtlas imagePath="a.png" width="8" height="8">
<sprite n="a" x="1" y="2" w="3" h="4" oX="-1" oY="1" oW="4" oH="4" pX="0.5" pY="1" r="y"/>
</TextureAtlas>
