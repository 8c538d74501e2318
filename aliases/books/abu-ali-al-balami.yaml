- id: tarikh-al-balami
  name:
    ar: تاريخ البلعمي
    en: Tarikh al-Bal'ami
  language: fa
  genres:
    - history
  prominence: 2
  relations:
    abridgement-of:
      - tarikh-al-tabari
  review:
    status: model-labelled
