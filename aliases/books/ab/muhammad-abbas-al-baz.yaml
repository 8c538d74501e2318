- id: mabahith-fi-ilm-al-qiraat
  name:
    ar: مباحث في علم القراءات مع بيان أصول رواية حفص
    en: Mabahith fi Ilm al-Qira'at
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 38039
      publisher: دار الكلمة
      place: القاهرة
      year: 1425/2004
  review:
    status: model-labelled
