- id: irshad-al-anam-ila-usul-wa-muhimmat-din-al-islam
  name:
    ar: إرشاد الأنام إلى أصول ومهمات دين الإسلام
    en: Irshad al-Anam ila Usul wa-Muhimmat Din al-Islam
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 334
  review:
    status: model-labelled
