- id: al-lulu-fi-al-adab
  name:
    ar: اللؤلؤ في الأدب
    en: al-Lu'lu fi al-Adab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 36077
  review:
    status: model-labelled
