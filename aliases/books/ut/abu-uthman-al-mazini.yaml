- id: al-tasrif-al-mazini
  name:
    ar: التصريف
    en: al-Tasrif
  genres:
    - grammar
  prominence: 2
  note: Preserved within Ibn Jinni's commentary, al-Munsif.
  review:
    status: model-labelled
