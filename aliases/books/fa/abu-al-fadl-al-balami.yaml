- id: talqih-al-balagha
  name:
    ar: تلقيح البلاغة
    en: Talqih al-Balagha
    translit: Talqīḥ al-balāghah
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/480
      for:
        - name
        - author
    - work: hadiyya
      at: 2/34
      for:
        - name
        - author
    - work: kahhala
      at: 10/239
      for:
        - name
        - author
  review:
    status: model-labelled
