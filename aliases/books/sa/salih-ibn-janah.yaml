- id: al-adab-wa-al-murua
  name:
    ar: الأدب والمروءة
    en: al-Adab wa-l-Muru'a
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 17869
  review:
    status: model-labelled
