- id: fadl-al-munim
  name:
    ar: فضل المنعم في شرح صحيح مسلم
    en: Fadl al-Mun'im fi Sharh Sahih Muslim
    translit: Faḍl al-Munʻim fī sharḥ Ṣaḥīḥ Muslim
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sahih-muslim
  sources:
    - work: idah
      at: 2/199
      for:
        - name
        - author
    - work: kahhala
      at: 10/293
      for:
        - name
        - author
  review:
    status: model-labelled
