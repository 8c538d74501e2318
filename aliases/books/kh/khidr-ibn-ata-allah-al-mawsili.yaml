- id: al-isaf-bi-sharh-shawahid-al-qadi-wa-al-kashshaf
  name:
    ar: الإسعاف بشرح شواهد القاضي والكشاف
    en: al-Is'af bi-Sharh Shawahid al-Qadi wa-l-Kashshaf
    translit: al-Isʻāf bi-sharḥ shawāhid al-Qāḍī wa-al-Kashshāf
  genres:
    - philology
  prominence: 1
  relations:
    commentary-on:
      - al-kashshaf
  sources:
    - work: hadiyya
      at: 1/347
      for:
        - author
      says:
        name: الاسعاف بشرح أبيات القاضي والكشاف
    - work: idah
      at: 1/78
      for:
        - author
      says:
        name: الاسعاف بشرح ابيات القاضي والكشاف
    - work: kahhala
      at: 4/101
      for:
        - name
        - author
  review:
    status: model-labelled
