- id: akhbar-al-madina-li-al-aqiqi
  name:
    ar: أخبار المدينة للعقيقي
    en: Akhbar al-Madina li-l-Aqiqi
    translit: Akhbār al-Madīnah lil-ʻAqīqī
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/190
      for:
        - name
        - author
  review:
    status: model-labelled
