- id: istilahat-al-sufiyya
  name:
    ar: اصطلاحات الصوفية
    en: Istilahat al-Sufiyya
  genres:
    - sufism
    - dictionaries
  prominence: 3
  aliases:
    english-title:
      - A Glossary of Sufi Technical Terms
  review:
    status: model-labelled
