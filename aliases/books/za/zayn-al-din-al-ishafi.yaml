- id: ball-al-ghalil-fi-ilm-al-khalil
  name:
    ar: بل الغليل في علم الخليل
    en: Ball al-Ghalil fi Ilm al-Khalil
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/379
      for:
        - name
        - author
    - work: idah
      at: 1/192
      for:
        - name
        - author
  review:
    status: model-labelled
