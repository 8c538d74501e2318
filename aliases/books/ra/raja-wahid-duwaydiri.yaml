- id: al-bahth-al-ilmi-asasiyyatuhu-al-nazariyya
  name:
    ar: البحث العلمي أساسياته النظرية وممارسته العملية
    en: al-Bahth al-Ilmi Asasiyyatuhu al-Nazariyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8368
      publisher: دار الفكر المعاصر
      place: بيروت
      year: 1421/2000
  review:
    status: model-labelled
