- id: ahwal-al-muhtadar
  name:
    ar: أحوال المحتضر
    en: Ahwal al-Muhtadar
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12181
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424
  review:
    status: model-labelled
