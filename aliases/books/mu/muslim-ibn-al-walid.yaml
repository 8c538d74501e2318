- id: diwan-sari-al-ghawani
  name:
    ar: ديوان صريع الغواني
    en: Diwan Sari al-Ghawani
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/431
      for:
        - author
    - work: kahhala
      at: 12/233
      for:
        - author
  review:
    status: model-labelled
