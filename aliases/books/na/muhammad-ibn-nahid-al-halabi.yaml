- id: bustan-al-nazir-wa-uns-al-khatir
  name:
    ar: بستان الناظر وأنس الخاطر
    en: Bustan al-Nazir wa-Uns al-Khatir
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/73
      for:
        - name
        - author
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
    - work: kashf
      at: 1/244
      for:
        - name
        - author
  review:
    status: model-labelled
