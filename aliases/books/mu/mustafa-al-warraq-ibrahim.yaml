- id: inkar-al-jinn-min-shatahat-al-tafsir-al-mawdui
  name:
    ar: إنكار الجن من شطحات التفسير الموضوعي للقرآن
    en: Inkar al-Jinn min Shatahat al-Tafsir al-Mawdu'i
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 9015
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402/1981
  review:
    status: model-labelled
