- id: ara-al-sawi-fi-al-aqida-wa-al-suluk
  name:
    ar: آراء الصاوي في العقيدة والسلوك
    en: Ara al-Sawi fi al-Aqida wa-l-Suluk
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 151177
      publisher: مكتبة النافذة
      place: الجيزة
  review:
    status: model-labelled
