- id: al-idah-fi-al-radd
  name:
    ar: الإيضاح في الرد على المقلدين
    en: al-Idah fi al-Radd ala al-Muqallidin
    translit: al-Īḍāḥ fī al-radd ʻalá al-muqallidīn
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
    - work: idah
      at: 2/276
      for:
        - name
        - author
    - work: kahhala
      at: 8/122
      for:
        - name
        - author
  review:
    status: model-labelled
