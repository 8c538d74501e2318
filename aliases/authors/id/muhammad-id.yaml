id: muhammad-id
name:
  ar: محمد عيد
  en: Muhammad Id
died: 1425
prominence: 1
regions:
  - egypt
ids:
  shamela: 1635
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
