- id: al-islam-usuluhu-wa-mabadiuhu
  name:
    ar: الإسلام أصوله ومبادئه
    en: al-Islam Usuluhu wa-Mabadi'uhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12624
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
      volumes: 1
  review:
    status: model-labelled
