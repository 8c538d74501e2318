- id: al-tadarruj-fi-dawat-al-nabi
  name:
    ar: التدرج في دعوة النبي
    en: al-Tadarruj fi Da'wat al-Nabi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30918
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1417
      volumes: 1
  review:
    status: model-labelled
