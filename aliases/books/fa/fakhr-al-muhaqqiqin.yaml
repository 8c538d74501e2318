- id: idah-al-fawaid
  name:
    ar: إيضاح الفوائد
    en: Idah al-Fawa'id
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - qawaid-al-ahkam-al-hilli
  review:
    status: model-labelled
