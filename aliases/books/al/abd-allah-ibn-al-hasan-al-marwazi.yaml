- id: al-ibtida-fi-al-nahw
  name:
    ar: الابتداء في النحو
    en: al-Ibtida fi al-Nahw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/450
      for:
        - name
        - author
  review:
    status: model-labelled
