- id: al-futuhat-al-makkiyya
  name:
    ar: الفتوحات المكية
    en: al-Futuhat al-Makkiyya
  genres:
    - sufism
  prominence: 5
  aliases:
    short-title:
      - الفتوحات
    english-title:
      - The Meccan Revelations
    english-gloss:
      - The Meccan Openings
      - The Meccan Illuminations
  review:
    status: model-labelled

- id: fusus-al-hikam
  name:
    ar: فصوص الحكم
    en: Fusus al-Hikam
  genres:
    - sufism
    - philosophy
  prominence: 4
  aliases:
    short-title:
      - الفصوص
    english-title:
      - The Bezels of Wisdom
      - The Ringstones of Wisdom
      - The Seals of Wisdom
  review:
    status: model-labelled

- id: tarjuman-al-ashwaq
  name:
    ar: ترجمان الأشواق
    en: Tarjuman al-Ashwaq
  genres:
    - poetry
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Translator of Desires
    english-gloss:
      - The Interpreter of Desires
  review:
    status: model-labelled
