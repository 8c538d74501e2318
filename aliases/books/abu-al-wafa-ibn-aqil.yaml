- id: al-wadih-fi-usul-al-fiqh
  name:
    ar: الواضح في أصول الفقه
    en: al-Wadih fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 122232
  review:
    status: model-labelled

- id: al-funun-ibn-aqil
  name:
    ar: كتاب الفنون
    en: Kitab al-Funun
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 18285
  review:
    status: model-labelled
