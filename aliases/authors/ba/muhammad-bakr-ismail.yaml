id: muhammad-bakr-ismail
name:
  ar: محمد بكر إسماعيل
  en: Muhammad Bakr Isma'il
died: 1426
prominence: 1
regions:
  - egypt
ids:
  shamela: 2000
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
