- id: istidrakat-al-samin-al-halabi-ala-ibn-atiyya
  name:
    ar: استدراكات السمين الحلبي على ابن عطية
    en: Istidrakat al-Samin al-Halabi ala Ibn Atiyya
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 12
  relations:
    study-of:
      - al-durr-al-masun
  review:
    status: model-labelled
