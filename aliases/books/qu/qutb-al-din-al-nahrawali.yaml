- id: al-ilam-bi-alam-bayt-allah-al-haram
  name:
    ar: الإعلام بأعلام بيت الله الحرام
    en: al-I'lam bi-A'lam Bayt Allah al-Haram
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/126
      for:
        - author
    - work: kahhala
      at: 9/17
      for:
        - name
        - author
    - work: fihrist
      at: work_1206
      for:
        - author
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
  sources:
    - work: kashf
      at: 1/239
      for:
        - name
        - author
    - work: kahhala
      at: 9/17
      for:
        - name
        - author
  review:
    status: model-labelled
