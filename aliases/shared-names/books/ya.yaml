- names:
    - اليقين
    - al-Yaqin
  type: book
  ask:
    - al-yaqin-li-ibn-tawus
    - al-yaqin-ibn-abi-al-dunya
