- id: al-shaykh-al-jahil
  name:
    ar: الشيخ الجاهل
    en: al-Shaykh al-Jahil
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/115
      for:
        - author
      says:
        name: رواية الشيخ الجاهل
  review:
    status: model-labelled
