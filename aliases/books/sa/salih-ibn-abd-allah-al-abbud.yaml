- id: aqidat-muhammad-ibn-abd-al-wahhab-al-salafiyya
  name:
    ar: عقيدة محمد بن عبد الوهاب السلفية وأثرها في العالم الإسلامي
    en: Aqidat Muhammad ibn Abd al-Wahhab al-Salafiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12039
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
      volumes: 2
  review:
    status: model-labelled
