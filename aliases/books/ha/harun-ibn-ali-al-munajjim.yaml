- id: kitab-al-nisa-harun-ibn-ali-al-munajjim
  name:
    ar: كتاب النساء لهارون بن علي المنجم
    en: Kitab al-Nisa li-Harun ibn Ali al-Munajjim
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/129
      for:
        - name
        - author
    - work: hadiyya
      at: 2/503
      for:
        - name
        - author
  review:
    status: model-labelled
