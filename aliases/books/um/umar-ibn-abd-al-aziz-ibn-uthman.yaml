- id: al-naqs-min-al-nass
  name:
    ar: النقص من النص حقيقته وحكمه وأثر ذلك في الاحتجاج بالسنة الآحادية
    en: al-Naqs min al-Nass
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 8973
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1408/1988
  review:
    status: model-labelled
