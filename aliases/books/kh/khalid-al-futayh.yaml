- id: safahat-mudia-min-hayat-abd-allah-al-qusayyir
  name:
    ar: صفحات مضيئة من حياة عبد الله القصير
    en: Safahat Mudi'a min Hayat Abd Allah al-Qusayyir
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30136
  review:
    status: model-labelled
