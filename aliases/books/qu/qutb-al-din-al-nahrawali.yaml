- id: al-ilam-bi-alam-bayt-allah-al-haram
  name:
    ar: الإعلام بأعلام بيت الله الحرام
    en: al-I'lam bi-A'lam Bayt Allah al-Haram
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

- id: al-barq-al-yamani
  name:
    ar: البرق اليماني في الفتح العثماني
    en: al-Barq al-Yamani
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - Lightning over Yemen
  review:
    status: model-labelled
