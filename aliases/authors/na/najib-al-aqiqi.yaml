id: najib-al-aqiqi
name:
  ar: نجيب العقيقي
  en: Najib al-Aqiqi
born: 1335
died: 1402
prominence: 1
ids:
  shamela: 3031
sources:
  - work: takmila
    at: "607"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
