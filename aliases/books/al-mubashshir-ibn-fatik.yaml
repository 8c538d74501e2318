- id: mukhtar-al-hikam
  name:
    ar: مختار الحكم ومحاسن الكلم
    en: Mukhtar al-Hikam
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
