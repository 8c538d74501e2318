- id: al-tarif-bi-ma-anasat-al-hijra
  name:
    ar: التعريف بما أنست الهجرة من معالم دار الهجرة
    en: al-Ta'rif bi-ma Anasat al-Hijra
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 215
  sources:
    - work: idah
      at: 1/296
      for:
        - author
    - work: hadiyya
      at: 2/150
      for:
        - author
  review:
    status: model-labelled
