- id: mujam-al-nabat-amin-al-maluf
  name:
    ar: معجم النبات لأمين المعلوف
    en: Mu'jam al-Nabat li-Amin al-Ma'luf
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 3/12
      for:
        - name
        - author
  review:
    status: model-labelled
