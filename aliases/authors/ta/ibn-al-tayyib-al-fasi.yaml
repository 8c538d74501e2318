id: ibn-al-tayyib-al-fasi
name:
  ar: ابن الطيب الفاسي
  en: Ibn al-Tayyib al-Fasi
died: 1170
prominence: 2
aliases:
  full:
    - محمد بن الطيب
  nisba:
    - الشرقي
    - الفاسي
ids:
  shamela: 2901
  openiti: 1170IbnTayyibFasi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
