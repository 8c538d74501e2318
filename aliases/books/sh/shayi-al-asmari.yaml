- id: maa-al-imam-abi-ishaq-al-shatibi
  name:
    ar: مع الإمام أبي إسحاق الشاطبي في مباحث من علوم القرآن الكريم وتفسيره
    en: Ma'a al-Imam Abi Ishaq al-Shatibi
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 4545
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
