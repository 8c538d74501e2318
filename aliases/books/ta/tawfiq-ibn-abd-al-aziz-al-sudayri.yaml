- id: al-islam-wa-al-dustur
  name:
    ar: الإسلام والدستور
    en: al-Islam wa-l-Dustur
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 31485
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1425
      volumes: 1
  review:
    status: model-labelled
