- id: maarij-al-nubuwwa
  name:
    ar: معارج النبوة
    en: Ma'arij al-Nubuwwa
  language: fa
  genres:
    - sira
  prominence: 2
  review:
    status: model-labelled
