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

- names:
    - تحفة الطلاب
    - Tuhfat al-Tullab
  type: book
  default: tuhfat-al-tullab-al-ansari
  others:
    - tuhfat-al-tullab-ahmad-ibn-umar-al-muzajjad
  reason: This book is much better known than the other of that title.
