id: badr-al-din-al-hasan-al-maqdisi
name:
  ar: بدر الدين الحسن المقدسي
  en: Badr al-Din al-Hasan al-Maqdisi
  translit: Badr al-Dīn al-Ḥasan al-Maqdisī
died: 836
prominence: 1
school: hanafi
aliases:
  full:
    - الحسن بن أبي بكر بن أحمد
sources:
  - work: kahhala
    at: 3/210
    for:
      - name
      - died
  - work: hadiyya
    at: 1/288
    for:
      - name
      - died
review:
  status: model-labelled
