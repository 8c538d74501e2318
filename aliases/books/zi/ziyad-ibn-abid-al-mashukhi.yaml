- id: al-istidaf-wa-ahkamuhu
  name:
    ar: الاستضعاف وأحكامه في الفقه الإسلامي
    en: al-Istid'af wa-Ahkamuhu
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17438
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1434/2013
  review:
    status: model-labelled
