- names:
    - اليقين
    - al-Yaqin
  type: book
  ask:
    - al-yaqin-li-ibn-tawus
    - al-yaqin-ibn-abi-al-dunya

- names:
    - الياقوتة
    - al-Yaquta
  type: book
  ask:
    - al-yaquta-ibn-al-jawzi
    - al-yaquta-yahya-ibn-al-husayn-ibn-yahya-al-hadawi
