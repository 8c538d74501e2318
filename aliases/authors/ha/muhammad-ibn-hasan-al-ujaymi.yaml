id: muhammad-ibn-hasan-al-ujaymi
name:
  ar: محمد بن حسن العجيمي
  en: Muhammad ibn Hasan al-Ujaymi
died: 1156
prominence: 1
school: hanafi
aliases:
  nisba:
    - المكي
ids:
  shamela: 2807
  openiti: 1156MuhammadCujaymi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
