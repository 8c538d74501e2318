- id: asalib-balaghiyya
  name:
    ar: أساليب بلاغية
    en: Asalib Balaghiyya
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 17376
  review:
    status: model-labelled
