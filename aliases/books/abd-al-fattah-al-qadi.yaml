- id: al-budur-al-zahira-al-qadi
  name:
    ar: البدور الزاهرة في القراءات العشر المتواترة
    en: al-Budur al-Zahira
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - البدور الزاهرة
  editions:
    - shamela: 57
  review:
    status: model-labelled

- id: al-wafi-fi-sharh-al-shatibiyya
  name:
    ar: الوافي في شرح الشاطبية
    en: al-Wafi fi Sharh al-Shatibiyya
  genres:
    - recitation
  prominence: 3
  editions:
    - shamela: 38075
  relations:
    commentary-on:
      - al-shatibiyya
  review:
    status: model-labelled
