- id: al-mughni-fi-ilm-al-nahw
  name:
    ar: المغني في علم النحو
    en: al-Mughni fi Ilm al-Nahw
    translit: al-Mughnī fī ʻilm al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: tdv
      at: carperdi
      for:
        - name
        - author
    - work: fihrist
      at: work_3991
      for:
        - name
        - author
  review:
    status: model-labelled
