id: ahmad-shalabi
name:
  ar: أحمد شلبي
  en: Ahmad Shalabi
died: 1421
prominence: 2
regions:
  - egypt
ids:
  shamela: 1442
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
