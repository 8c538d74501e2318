- id: huquq-al-insan-fi-al-islam-tahir-ahmad-mawlana-jamal-al-layl
  name:
    ar: حقوق الإنسان في الإسلام
    en: Huquq al-Insan fi al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11749
  review:
    status: model-labelled
