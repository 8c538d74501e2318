- id: silsilat-ahl-al-dhikr
  name:
    ar: سلسلة أهل الذكر
    en: Silsilat Ahl al-Dhikr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30935
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421/2001
      volumes: 1
  review:
    status: model-labelled
