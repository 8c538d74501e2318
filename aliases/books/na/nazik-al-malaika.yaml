- id: qadaya-al-shir-al-muasir
  name:
    ar: قضايا الشعر المعاصر
    en: Qadaya al-Shi'r al-Mu'asir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 2097
  review:
    status: model-labelled

- id: shazaya-wa-ramad
  name:
    ar: شظايا ورماد
    en: Shazaya wa-Ramad
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
