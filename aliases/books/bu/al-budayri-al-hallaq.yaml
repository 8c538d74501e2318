- id: hawadith-dimashq-al-yawmiyya
  name:
    ar: حوادث دمشق اليومية
    en: Hawadith Dimashq al-Yawmiyya
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 404
  ids:
    openiti: 1175AhmadBudayri.HawadithDimashq
  review:
    status: model-labelled
