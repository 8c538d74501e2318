- id: kamal-al-balagha
  name:
    ar: كمال البلاغة
    en: Kamal al-Balagha
    translit: Kamāl al-balāghah
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1509
      for:
        - name
        - author
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
    - work: kahhala
      at: 8/91
      for:
        - name
        - author
    - work: fihrist
      at: work_424
      for:
        - name
        - author
  review:
    status: model-labelled
