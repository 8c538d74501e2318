- id: mawarith-al-hukama
  name:
    ar: مواريث الحكماء
    en: Mawarith al-Hukama
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 2/227
      for:
        - name
        - author
    - work: hadiyya
      at: 1/197
      for:
        - name
        - author
  review:
    status: model-labelled
