- id: miftah-al-karama
  name:
    ar: مفتاح الكرامة
    en: Miftah al-Karama
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - qawaid-al-ahkam-al-hilli
  review:
    status: model-labelled
