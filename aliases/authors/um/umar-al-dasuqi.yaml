id: umar-al-dasuqi
name:
  ar: عمر الدسوقي
  en: Umar al-Dasuqi
died: 1412
prominence: 1
regions:
  - egypt
ids:
  shamela: 1456
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
