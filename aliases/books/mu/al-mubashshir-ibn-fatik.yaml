- id: mukhtar-al-hikam
  name:
    ar: مختار الحكم ومحاسن الكلم
    en: Mukhtar al-Hikam
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - Choice Maxims and Finest Sayings
      - The Dicts and Sayings of the Philosophers
  review:
    status: model-labelled
