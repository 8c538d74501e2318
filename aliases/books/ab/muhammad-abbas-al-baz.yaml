- id: mabahith-fi-ilm-al-qiraat
  name:
    ar: مباحث في علم القراءات مع بيان أصول رواية حفص
    en: Mabahith fi Ilm al-Qira'at
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 38039
  review:
    status: model-labelled
