id: mahmud-ali-bissa
name:
  ar: محمود علي بسة
  en: Mahmud Ali Bissa
died: after 1367
prominence: 1
ids:
  shamela: 2447
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
