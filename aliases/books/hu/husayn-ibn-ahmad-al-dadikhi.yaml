- id: qurrat-al-ayn-fi-iman-al-walidayn
  name:
    ar: قرة العين في إيمان الوالدين
    en: Qurrat al-Ayn fi Iman al-Walidayn
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/308
      for:
        - name
        - author
    - work: hadiyya
      at: 1/326
      for:
        - name
        - author
    - work: idah
      at: 2/224
      for:
        - name
        - author
  review:
    status: model-labelled
