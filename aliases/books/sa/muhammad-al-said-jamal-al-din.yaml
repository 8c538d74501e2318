- id: al-shubuhat-al-mazuma-hawla-al-quran
  name:
    ar: الشبهات المزعومة حول القرآن الكريم في دائرتي المعارف الإسلامية والبريطانية
    en: al-Shubuhat al-Maz'uma hawla al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 7649
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
  review:
    status: model-labelled
