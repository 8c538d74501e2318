- id: waqfa-maa-bad-al-tarjamat-al-injliziyya
  name:
    ar: وقفة مع بعض الترجمات الإنجليزية لمعاني القرآن الكريم
    en: Waqfa ma'a Ba'd al-Tarjamat al-Injliziyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12121
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
