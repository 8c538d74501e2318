- id: nuzhat-al-nufus-wa-mudhik-al-abus
  name:
    ar: نزهة النفوس ومضحك العبوس
    en: Nuzhat al-Nufus wa-Mudhik al-Abus
    translit: Nuzhat al-nufūs wa-muḍḥik al-ʻabūs
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1949
      for:
        - author
    - work: hadiyya
      at: 1/734
      for:
        - name
        - author
    - work: kahhala
      at: 7/106
      for:
        - author
  review:
    status: model-labelled

- id: qurrat-al-nazir-wa-nuzhat-al-khatir
  name:
    ar: قرة الناظر ونزهة الخاطر
    en: Qurrat al-Nazir wa-Nuzhat al-Khatir
    translit: Qurrat al-nāẓir wa-nuzhat al-khāṭir
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1325
      for:
        - name
        - author
    - work: hadiyya
      at: 1/734
      for:
        - name
        - author
    - work: kahhala
      at: 7/106
      for:
        - name
        - author
  review:
    status: model-labelled
