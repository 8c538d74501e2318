- id: takhrij-al-furu-ala-al-usul
  name:
    ar: تخريج الفروع على الأصول
    en: Takhrij al-Furu ala al-Usul
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 6298
  review:
    status: model-labelled
