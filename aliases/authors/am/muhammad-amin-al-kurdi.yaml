id: muhammad-amin-al-kurdi
name:
  ar: محمد أمين الكردي
  en: Muhammad Amin al-Kurdi
died: 1332
prominence: 2
school: shafii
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
  - work: kahhala
    at: 9/77
    for:
      - name
      - died
      - school
  - work: tdv
    at: kurdi-muhammed-emin
    for:
      - name
      - died
review:
  status: model-labelled
