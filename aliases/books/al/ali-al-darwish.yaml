- id: al-daraj-wa-al-darak
  name:
    ar: الدرج والدرك
    en: al-Daraj wa-l-Darak
    translit: al-Daraj wa-al-darak
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/59
      for:
        - name
        - author
  review:
    status: model-labelled
