- id: risala-fi-abaway-al-nabi-zayni-chalabi-al-fanari
  name:
    ar: رسالة في أبوي النبي لزيني چلبي الفناري
    en: Risala fi Abaway al-Nabi li-Zayni Chalabi al-Fanari
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 11/258
      for:
        - name
        - author
    - work: hadiyya
      at: 2/229
      for:
        - name
        - author
    - work: kashf
      at: 1/841
      for:
        - name
        - author
  review:
    status: model-labelled
