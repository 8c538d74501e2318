- id: haqaiq-al-usul-fi-sharh-minhaj-al-wusul
  name:
    ar: حقائق الأصول في شرح منهاج الوصول
    en: Haqa'iq al-Usul fi Sharh Minhaj al-Wusul
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-wusul
  sources:
    - work: kahhala
      at: 8/58
      for:
        - name
        - author
    - work: hadiyya
      at: 1/816
      for:
        - name
        - author
    - work: idah
      at: 1/408
      for:
        - name
        - author
  review:
    status: model-labelled
