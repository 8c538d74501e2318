- id: ithaf-al-dhaki
  name:
    ar: إتحاف الذكي
    en: Ithaf al-Dhaki
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/35
      for:
        - name
        - author
  review:
    status: model-labelled
