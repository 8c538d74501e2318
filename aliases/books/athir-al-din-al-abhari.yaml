- id: isaghuji
  name:
    ar: إيساغوجي
    en: Isaghuji
  genres:
    - logic
  prominence: 3
  aliases:
    popular-name:
      - متن إيساغوجي
    english-gloss:
      - Isagoge
  review:
    status: model-labelled

- id: hidayat-al-hikma
  name:
    ar: هداية الحكمة
    en: Hidayat al-Hikma
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-gloss:
      - The Guide to Philosophy
  review:
    status: model-labelled
