- id: minbar-al-jumua-amana-wa-masuliyya
  name:
    ar: منبر الجمعة أمانة ومسؤولية
    en: Minbar al-Jumu'a Amana wa-Mas'uliyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31067
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
  review:
    status: model-labelled
