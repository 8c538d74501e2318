- id: jami-asrar-al-fusus
  name:
    ar: جامع أسرار الفصوص
    en: Jami Asrar al-Fusus
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/39
      for:
        - name
        - author
    - work: hadiyya
      at: 1/762
      for:
        - name
        - author
    - work: idah
      at: 1/350
      for:
        - name
        - author
  review:
    status: model-labelled
