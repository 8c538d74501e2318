- id: al-barahin-al-mutabara
  name:
    ar: البراهين المعتبرة في هدم قواعد المبتدعة
    en: al-Barahin al-Mu'tabara
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 145434
      editor: إبراهيم بن عبد الله بن عبد الرحمن المديهش
      year: 1434
  review:
    status: model-labelled
