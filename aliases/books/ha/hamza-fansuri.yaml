- id: sharab-al-ashiqin
  name:
    ar: شراب العاشقين
    en: Sharab al-Ashiqin
  language: ms
  genres:
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Drink of Lovers
  review:
    status: model-labelled

- id: asrar-al-arifin
  name:
    ar: أسرار العارفين
    en: Asrar al-Arifin
  language: ms
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
