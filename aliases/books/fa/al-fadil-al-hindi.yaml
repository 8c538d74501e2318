- id: kashf-al-litham-an-qawaid-al-ahkam
  name:
    ar: كشف اللثام عن قواعد الأحكام
    en: Kashf al-Litham an Qawa'id al-Ahkam
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - qawaid-al-ahkam-al-hilli
  review:
    status: model-labelled
