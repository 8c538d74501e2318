id: muhammad-muhr-ali
name:
  ar: محمد مهر علي
  en: Muhammad Muhr Ali
died: 1428
prominence: 1
aliases:
  regional:
    - Muhammad Mohar Ali
ids:
  shamela: 966
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
