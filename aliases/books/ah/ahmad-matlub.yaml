- id: asalib-balaghiyya
  name:
    ar: أساليب بلاغية
    en: Asalib Balaghiyya
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 17376
      publisher: وكالة المطبوعات
      place: الكويت
      year: 1980 CE
  review:
    status: model-labelled
