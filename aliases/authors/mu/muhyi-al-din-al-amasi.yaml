id: muhyi-al-din-al-amasi
name:
  ar: محيي الدين الأماسي
  en: Muhyi al-Din al-Amasi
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
