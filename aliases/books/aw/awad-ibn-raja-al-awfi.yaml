- id: al-wilaya-fi-al-nikah
  name:
    ar: الولاية في النكاح
    en: al-Wilaya fi al-Nikah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11821
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2002
      volumes: 2
  review:
    status: model-labelled
