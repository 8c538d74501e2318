- id: mawsuat-al-akhlaq
  name:
    ar: موسوعة الأخلاق
    en: Mawsu'at al-Akhlaq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 121380
      publisher: مكتبة أهل الأثر
      place: الكويت
      year: 1430/2009
  review:
    status: model-labelled
