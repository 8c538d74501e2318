- id: muzil-al-shukuk
  name:
    ar: مزيل الشكوك
    en: Muzil al-Shukuk
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/223
      for:
        - name
        - author
    - work: hadiyya
      at: 1/288
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/471
      for:
        - name
        - author
  review:
    status: model-labelled
