- id: al-fikra-al-sunniyya-wa-al-haja-ilayha
  name:
    ar: الفكرة السنية والحاجة إليها
    en: al-Fikra al-Sunniyya wa-l-Haja ilayha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8615
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403
  review:
    status: model-labelled
