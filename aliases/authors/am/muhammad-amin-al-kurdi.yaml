id: muhammad-amin-al-kurdi
name:
  ar: محمد أمين الكردي
  en: Muhammad Amin al-Kurdi
died: 1332
prominence: 2
aliases:
  full:
    - محمد أمين بن فتح الله
  nisba:
    - الكردي
    - الإربلي
    - النقشبندي
    - الشافعي
ids:
  tdv: kurdi-muhammed-emin
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
