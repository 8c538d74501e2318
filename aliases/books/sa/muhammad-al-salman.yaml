- id: dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-wa-atharuha
  name:
    ar: دعوة الشيخ محمد بن عبد الوهاب وأثرها في العالم الإسلامي
    en: Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab wa-Atharuha
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30930
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422
      volumes: 1
  review:
    status: model-labelled
