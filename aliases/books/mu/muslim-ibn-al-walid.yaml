- id: diwan-sari-al-ghawani
  name:
    ar: ديوان صريع الغواني
    en: Diwan Sari al-Ghawani
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
