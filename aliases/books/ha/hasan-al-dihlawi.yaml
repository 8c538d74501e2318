- id: fawaid-al-fuad
  name:
    ar: فوائد الفؤاد
    en: Fawa'id al-Fu'ad
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Morals for the Heart
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: fihrist
      at: work_2879
      for:
        - name
        - author
  review:
    status: model-labelled
