- id: al-mauna-fi-al-usul
  name:
    ar: المعونة في الأصول
    en: al-Ma'una fi al-Usul
    translit: al-Maʻūnah fī al-uṣūl
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/60
      for:
        - name
        - author
    - work: kahhala
      at: 2/23
      for:
        - name
        - author
    - work: tdv
      at: ibnul-ihsid
      for:
        - name
        - author
  review:
    status: model-labelled
