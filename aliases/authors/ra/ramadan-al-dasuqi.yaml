id: ramadan-al-dasuqi
name:
  ar: رمضان الدسوقي
  en: Ramadan al-Dasuqi
died: 1433
prominence: 1
ids:
  shamela: 2613
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
