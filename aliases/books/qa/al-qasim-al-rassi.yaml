- id: al-dalil-al-kabir
  name:
    ar: الدليل الكبير
    en: al-Dalil al-Kabir
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
