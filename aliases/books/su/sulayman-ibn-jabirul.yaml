- id: yanbu-al-hayat
  name:
    ar: ينبوع الحياة
    en: Yanbu al-Hayat
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Fountain of Life
      - Fons Vitae
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
  review:
    status: model-labelled

- id: islah-al-akhlaq-li-sulayman-ibn-jabirul
  name:
    ar: إصلاح الأخلاق لسليمان بن جبيرول
    en: Islah al-Akhlaq li-Sulayman ibn Jabirul
    translit: Iṣlāḥ al-akhlāq li-Sulaymān ibn Jabīrūl
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: tdv
      at: ibn-cebirol
      for:
        - name
        - author
  review:
    status: model-labelled
