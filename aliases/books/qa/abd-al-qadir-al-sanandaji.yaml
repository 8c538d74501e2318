- id: taqrib-al-maram-fi-sharh-tahdhib-al-kalam
  name:
    ar: تقريب المرام في شرح تهذيب الكلام
    en: Taqrib al-Maram fi Sharh Tahdhib al-Kalam
    translit: Taqrīb al-marām fī sharḥ Tahdhīb al-kalām
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - tahdhib-al-mantiq
  sources:
    - work: hadiyya
      at: 1/605
      for:
        - name
        - author
    - work: idah
      at: 1/314
      for:
        - name
        - author
    - work: kahhala
      at: 5/299
      for:
        - name
        - author
  review:
    status: model-labelled
