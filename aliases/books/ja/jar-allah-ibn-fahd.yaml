- id: nayl-al-muna
  name:
    ar: نيل المنى بذيل بلوغ القرى لتكملة إتحاف الورى
    en: Nayl al-Muna
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30010
  relations:
    continuation-of:
      - bulugh-al-qira
  review:
    status: model-labelled
