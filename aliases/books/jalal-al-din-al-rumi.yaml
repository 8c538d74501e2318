- id: al-mathnawi
  name:
    ar: المثنوي
    en: al-Mathnawi
  genres:
    - sufism
    - poetry
  prominence: 5
  aliases:
    full-title:
      - مثنوي معنوي
    popular-name:
      - Masnavi
      - Mesnevi
      - Masnavi-yi Ma'navi
    english-title:
      - Spiritual Verses
    english-gloss:
      - The Spiritual Couplets
  review:
    status: model-labelled

- id: fihi-ma-fihi
  name:
    ar: فيه ما فيه
    en: Fihi ma Fihi
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - Discourses of Rumi
      - Signs of the Unseen
  review:
    status: model-labelled

- id: diwan-shams-tabrizi
  name:
    ar: ديوان شمس تبريزي
    en: Diwan Shams Tabrizi
  genres:
    - poetry
    - sufism
  prominence: 4
  aliases:
    short-title:
      - ديوان شمس
    popular-name:
      - الديوان الكبير
      - Divan-i Kebir
      - Divan-i Shams
  review:
    status: model-labelled
