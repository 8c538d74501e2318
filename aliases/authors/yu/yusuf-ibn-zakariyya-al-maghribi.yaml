id: yusuf-ibn-zakariyya-al-maghribi
name:
  ar: يوسف بن زكريا المغربي
  en: Yusuf ibn Zakariyya al-Maghribi
  translit: Yūsuf ibn Zakarīyā al-Maghribī
died: 1019
prominence: 2
fields:
  - poet
  - philologist
regions:
  - egypt
aliases:
  full:
    - يوسف بن زكريا
sources:
  - work: kahhala
    at: 13/301
    for:
      - name
      - died
  - work: hadiyya
    at: 2/566
    for:
      - name
      - died
review:
  status: model-labelled
