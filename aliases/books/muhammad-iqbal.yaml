- id: tajdid-al-fikr-al-dini
  name:
    ar: تجديد الفكر الديني في الإسلام
    en: Tajdid al-Fikr al-Dini fi al-Islam
  genres:
    - philosophy
  prominence: 4
  aliases:
    popular-name:
      - تجديد التفكير الديني في الإسلام
    english-title:
      - The Reconstruction of Religious Thought in Islam
  note: Written in English.
  review:
    status: model-labelled

- id: asrar-i-khudi
  name:
    ar: أسرار خودي
    en: Asrar-i Khudi
  genres:
    - poetry
  prominence: 3
  aliases:
    english-title:
      - The Secrets of the Self
  review:
    status: model-labelled
