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
  sources:
    - work: idah
      at: 2/527
      for:
        - name
        - author
    - work: kahhala
      at: 9/165
      for:
        - name
        - author
  review:
    status: model-labelled
