id: muhammad-bayyumi-mahran
name:
  ar: محمد بيومي مهران
  en: Muhammad Bayyumi Mahran
died: 1429
prominence: 1
regions:
  - egypt
ids:
  shamela: 1479
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
