- id: al-ibana-al-kubra
  name:
    ar: الإبانة الكبرى
    en: al-Ibana al-Kubra
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الإبانة
    full-title:
      - الإبانة عن شريعة الفرقة الناجية ومجانبة الفرق المذمومة
  editions:
    - shamela: 8206
  review:
    status: model-labelled
