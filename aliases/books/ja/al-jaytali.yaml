- id: qanatir-al-khayrat
  name:
    ar: قناطر الخيرات
    en: Qanatir al-Khayrat
  genres:
    - piety
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: qawaid-al-islam-al-jaytali
  name:
    ar: قواعد الإسلام
    en: Qawa'id al-Islam
  genres:
    - ibadi-fiqh
    - creed
  prominence: 2
  review:
    status: model-labelled
