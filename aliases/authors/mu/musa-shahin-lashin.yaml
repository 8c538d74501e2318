id: musa-shahin-lashin
name:
  ar: موسى شاهين لاشين
  en: Musa Shahin Lashin
died: 1430
prominence: 2
ids:
  shamela: 2282
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
