- id: huquq-al-insan-wa-al-qadaya-al-kubra
  name:
    ar: حقوق الإنسان والقضايا الكبرى
    en: Huquq al-Insan wa-l-Qadaya al-Kubra
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11753
      publisher: مجلة مجمع الفقه الإسلامي
  review:
    status: model-labelled
