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
  sources:
    - work: idah
      at: 2/366
      for:
        - name
        - author
    - work: hadiyya
      at: 2/318
      for:
        - name
        - author
    - work: kahhala
      at: 9/212
      for:
        - name
        - author
  review:
    status: model-labelled
