- id: tarikh-al-balami
  name:
    ar: تاريخ البلعمي
    en: Tarikh al-Bal'ami
  language: fa
  genres:
    - history
  prominence: 2
  translations:
    - language: fr
      title: Chronique de Tabari traduite sur la version persane
  relations:
    abridgement-of:
      - tarikh-al-tabari
  review:
    status: model-labelled
