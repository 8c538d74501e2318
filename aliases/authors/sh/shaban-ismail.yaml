id: shaban-ismail
name:
  ar: شعبان إسماعيل
  en: Sha'ban Isma'il
died: 1443
prominence: 1
ids:
  shamela: 1401
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
