id: najib-al-aqiqi
name:
  ar: نجيب العقيقي
  en: Najib al-Aqiqi
died: 1402
prominence: 1
ids:
  shamela: 3031
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
