id: muhyi-al-din-al-amasi
name:
  ar: محيي الدين الأماسي
  en: Muhyi al-Din al-Amasi
born: 864
died: 940
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  known-as:
    - ابن الخطيب قاسم
  full:
    - محمد بن قاسم بن يعقوب
ids:
  shamela: 1791
  openiti: 0940IbnQasimMuhyiDinAmasi
sources:
  - work: kahhala
    at: 11/148
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/235
    for:
      - born
      - died
      - school
  - work: zirikli
    at: الأماسي
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
