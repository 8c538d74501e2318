- id: al-kitab-al-aqdas
  name:
    ar: الكتاب الأقدس
    en: al-Kitab al-Aqdas
  genres:
    - sects
  prominence: 2
  aliases:
    english-title:
      - The Most Holy Book
  sources:
    - work: kahhala
      at: 4/37
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-iqan
  name:
    ar: كتاب الإيقان
    en: Kitab al-Iqan
  language: fa
  genres:
    - sects
  prominence: 2
  aliases:
    english-title:
      - The Book of Certitude
  sources:
    - work: fihrist
      at: work_898
      for:
        - name
        - author
  review:
    status: model-labelled
