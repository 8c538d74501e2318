- id: tadbir-al-mutawahhid
  name:
    ar: تدبير المتوحد
    en: Tadbir al-Mutawahhid
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-gloss:
      - The Governance of the Solitary
      - The Rule of the Solitary
  review:
    status: model-labelled
