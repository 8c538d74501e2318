- id: takhmis-al-iyadiyya-fi-madh-khayr-al-bariyya
  name:
    ar: تخميس العياضية في مدح خير البرية
    en: Takhmis al-Iyadiyya fi Madh Khayr al-Bariyya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 1/200
      for:
        - name
        - author
    - work: hadiyya
      at: 1/167
      for:
        - name
        - author
    - work: idah
      at: 1/270
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-aqaid
  name:
    ar: درة العقائد
    en: Durrat al-Aqa'id
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/167
      for:
        - name
        - author
    - work: idah
      at: 1/459
      for:
        - name
        - author
  review:
    status: model-labelled
