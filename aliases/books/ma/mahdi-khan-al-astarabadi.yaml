- id: jahangusha-yi-nadiri
  name:
    ar: جهانكشاي نادري
    en: Jahangusha-yi Nadiri
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
