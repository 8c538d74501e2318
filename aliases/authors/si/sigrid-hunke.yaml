id: sigrid-hunke
name:
  ar: زيغريد هونكه
  en: Sigrid Hunke
died: 1420
prominence: 2
regions:
  - europe
ids:
  shamela: 3000
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
