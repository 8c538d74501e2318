- id: al-fawaid-al-diyaiyya
  name:
    ar: الفوائد الضيائية
    en: al-Fawa'id al-Diya'iyya
  genres:
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - شرح الجامي
      - شرح ملا جامي
      - شرح الجامي على الكافية
  relations:
    commentary-on:
      - al-kafiya-ibn-al-hajib
  review:
    status: model-labelled

- id: nafahat-al-uns
  name:
    ar: نفحات الأنس
    en: Nafahat al-Uns
  genres:
    - sufism
    - biography
  prominence: 3
  aliases:
    full-title:
      - نفحات الأنس من حضرات القدس
    english-gloss:
      - Breaths of Intimacy
  review:
    status: model-labelled

- id: haft-awrang
  name:
    ar: هفت أورنك
    en: Haft Awrang
  genres:
    - poetry
  prominence: 3
  aliases:
    english-gloss:
      - The Seven Thrones
  review:
    status: model-labelled
