id: muhammad-ibn-yusuf-al-kanji
name:
  ar: محمد بن يوسف الكنجي
  en: Muhammad ibn Yusuf al-Kanji
  translit: Muḥammad ibn Yūsuf al-Kanjī
died: 658
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - محمد بن يوسف
  kunya:
    - أبو عبد الله
ids:
  openiti: 0658IbnYusufGanji
sources:
  - work: kahhala
    at: 12/134
    for:
      - name
      - died
  - work: hadiyya
    at: 2/127
    for:
      - name
      - died
  - work: openiti
    at: 0658IbnYusufGanji
    for:
      - name
      - died
review:
  status: model-labelled
