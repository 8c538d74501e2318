- id: ithaf-al-dhaki
  name:
    ar: إتحاف الذكي
    en: Ithaf al-Dhaki
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
