- id: mawsuat-al-akhlaq
  name:
    ar: موسوعة الأخلاق
    en: Mawsu'at al-Akhlaq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 121380
  review:
    status: model-labelled
