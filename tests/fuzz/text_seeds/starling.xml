<TextureAtlas imagePath="a.png">
<SubTexture name="idle0000" x="1" y="2" width="20" height="10" rotated="true" frameX="-4" frameY="-2" frameWidth="32" frameHeight="32" pivotX="16" pivotY="32"/>
<SubTexture name="idle0001" x="0" y="0" w="0" h="0"/>
</TextureAtlas>
