- id: al-raghib-al-isfahani-wa-juhuduhu-fi-al-lugha
  name:
    ar: الراغب الأصفهاني وجهوده في اللغة
    en: al-Raghib al-Isfahani wa-Juhuduhu fi al-Lugha
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 10376
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
