id: rauf-shalabi
name:
  ar: رؤوف شلبي
  en: Ra'uf Shalabi
died: 1415
prominence: 1
ids:
  shamela: 1468
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
