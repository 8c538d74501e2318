- id: al-faraj-bad-al-shidda-al-tanukhi
  name:
    ar: الفرج بعد الشدة
    en: al-Faraj ba'd al-Shidda
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Stories of Piety and Prayer
    english-gloss:
      - Deliverance Follows Adversity
      - Relief after Hardship
  editions:
    - shamela: 12828
  review:
    status: model-labelled

- id: nishwar-al-muhadara
  name:
    ar: نشوار المحاضرة وأخبار المذاكرة
    en: Nishwar al-Muhadara
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - نشوار المحاضرة
    english-title:
      - The Table-Talk of a Mesopotamian Judge
  editions:
    - shamela: 10275
  review:
    status: model-labelled
