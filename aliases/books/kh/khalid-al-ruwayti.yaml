- id: al-tamadhhub-khalid-al-ruwayti
  name:
    ar: "التمذهب: دراسة نظرية نقدية"
    en: al-Tamadhhub
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 66
      publisher: دار التدمرية
      place: الرياض
      year: 1434/2013
      volumes: 3
  review:
    status: model-labelled
