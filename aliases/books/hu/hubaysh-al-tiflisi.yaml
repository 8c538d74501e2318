- id: kamil-al-tabir
  name:
    ar: كامل التعبير
    en: Kamil al-Ta'bir
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/263
      for:
        - name
        - author
    - work: fihrist
      at: work_640
      for:
        - name
        - author
  review:
    status: model-labelled
