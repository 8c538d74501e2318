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

- id: lawh-i-nasir
  name:
    ar: لوح نصير
    en: Lawh-i Nasir
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: fihrist
      at: work_829
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: lawh-i-bisharat
  name:
    ar: لوح بشارات
    en: Lawh-i Bisharat
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: fihrist
      at: work_2538
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-kalimat-al-maknuna-baha-allah
  name:
    ar: الكلمات المكنونة لبهاء الله
    en: al-Kalimat al-Maknuna li-Baha Allah
  language: fa
  genres:
    - piety
  prominence: 2
  sources:
    - work: fihrist
      at: work_2578
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
