- id: hadi-al-asrar-ila-dar-al-qarar
  name:
    ar: حادي الأسرار إلى دار القرار
    en: Hadi al-Asrar ila Dar al-Qarar
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/135
      for:
        - name
        - author
    - work: idah
      at: 1/388
      for:
        - name
        - author
  review:
    status: model-labelled
