id: mario-pei
name:
  ar: ماريو باي
  en: Mario Pei
died: 1398
prominence: 1
regions:
  - americas
ids:
  shamela: 1613
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
