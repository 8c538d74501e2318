- id: fawaid-al-irtihal-wa-nataij-al-safar
  name:
    ar: فوائد الارتحال ونتائج السفر
    en: Fawa'id al-Irtihal wa-Nata'ij al-Safar
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/444
      for:
        - author
    - work: idah
      at: 2/203
      for:
        - author
  review:
    status: model-labelled
