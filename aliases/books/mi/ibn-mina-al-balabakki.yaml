- id: fukahat-al-khatir-wa-nuzhat-al-nazir
  name:
    ar: فكاهة الخاطر ونزهة الناظر
    en: Fukahat al-Khatir wa-Nuzhat al-Nazir
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/305
      for:
        - name
        - author
  review:
    status: model-labelled
