- names:
    - التحفة
    - al-Tuhfa
  type: book
  ask:
    - tuhfat-al-muhtaj
    - tuhfat-al-atfal
    - tuhfat-al-ashraf
    - tuhfat-al-ahwadhi
    - tuhfat-al-fuqaha
