- id: al-mirwaha-fi-sharh-al-multaqa
  name:
    ar: المروحة في شرح الملتقى
    en: al-Mirwaha fi Sharh al-Multaqa
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - multaqa-al-abhur
  sources:
    - work: kahhala
      at: 12/283
      for:
        - name
        - author
    - work: hadiyya
      at: 2/451
      for:
        - name
        - author
  review:
    status: model-labelled
