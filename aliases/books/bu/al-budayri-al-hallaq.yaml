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
  sources:
    - work: zirikli
      at: البديري
      for:
        - name
        - author
    - work: openiti
      at: 1175AhmadBudayri.HawadithDimashq
      for:
        - author
    - work: shamela
      at: "404"
      for:
        - name
        - author
  review:
    status: model-labelled
