- id: maarij-al-nubuwwa
  name:
    ar: معارج النبوة
    en: Ma'arij al-Nubuwwa
  language: fa
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/242
      for:
        - name
        - author
    - work: fihrist
      at: work_3240
      for:
        - name
        - author
  review:
    status: model-labelled
