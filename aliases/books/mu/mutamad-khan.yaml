- id: iqbalnama-yi-jahangiri
  name:
    ar: إقبال نامه جهانكيري
    en: Iqbal Nama Jahangiri
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
