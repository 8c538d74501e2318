id: muhammad-ibn-zayd-al-ansari
name:
  ar: محمد بن زيد الأنصاري
  en: Muhammad ibn Zayd al-Ansari
died: 377
prominence: 1
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
ids:
  shamela: 2272
  openiti: 0377IbnZaydAnsari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
