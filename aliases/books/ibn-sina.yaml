- id: al-qanun-fi-al-tibb
  name:
    ar: القانون في الطب
    en: al-Qanun fi al-Tibb
  genres:
    - medicine
  prominence: 5
  aliases:
    short-title:
      - القانون
    english-title:
      - The Canon of Medicine
  editions:
    - shamela: 10706
  review:
    status: model-labelled

- id: al-shifa-ibn-sina
  name:
    ar: كتاب الشفاء
    en: Kitab al-Shifa
  genres:
    - philosophy
    - logic
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Healing
  review:
    status: model-labelled

- id: al-isharat-wa-al-tanbihat
  name:
    ar: الإشارات والتنبيهات
    en: al-Isharat wa al-Tanbihat
  genres:
    - philosophy
    - logic
  prominence: 4
  aliases:
    short-title:
      - الإشارات
    english-title:
      - Remarks and Admonitions
    english-gloss:
      - Pointers and Reminders
  review:
    status: model-labelled

- id: al-najat-ibn-sina
  name:
    ar: كتاب النجاة
    en: Kitab al-Najat
  genres:
    - philosophy
    - logic
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Salvation
  relations:
    abridgement-of:
      - al-shifa-ibn-sina
  review:
    status: model-labelled

- id: danishnama-yi-alai
  name:
    ar: دانشنامه علائي
    en: Danishnama-yi Ala'i
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
