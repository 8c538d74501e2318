id: muhammad-ali-maghribi
name:
  ar: محمد علي مغربي
  en: Muhammad Ali Maghribi
died: 1417
prominence: 1
regions:
  - hijaz
ids:
  shamela: 639
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
