- id: irshad-al-mubtadi-wa-tadhkirat-al-muntahi
  name:
    ar: إرشاد المبتدي وتذكرة المنتهي في القراءات العشر
    en: Irshad al-Mubtadi wa-Tadhkirat al-Muntahi
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 1276
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 1283
      publisher: العلمية
  review:
    status: model-labelled
