- id: takmil-al-fadl-bi-ilm-al-raml
  name:
    ar: تكميل الفضل بعلم الرمل
    en: Takmil al-Fadl bi-Ilm al-Raml
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/212
      for:
        - name
        - author
    - work: hadiyya
      at: 1/768
      for:
        - name
        - author
    - work: idah
      at: 1/317
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faraj-fi-madh-ali-al-daraj
  name:
    ar: الفرج في مدح عالي الدرج
    en: al-Faraj fi Madh Ali al-Daraj
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 7/212
      for:
        - name
        - author
    - work: hadiyya
      at: 1/768
      for:
        - name
        - author
    - work: idah
      at: 2/186
      for:
        - name
        - author
  review:
    status: model-labelled
