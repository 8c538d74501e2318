- id: usul-al-shashi
  name:
    ar: أصول الشاشي
    en: Usul al-Shashi
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 6302
  note: The attribution is disputed; the book is often assigned to a later Nizam al-Din al-Shashi.
  review:
    status: model-labelled
