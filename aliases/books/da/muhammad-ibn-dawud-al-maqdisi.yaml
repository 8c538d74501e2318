- id: nashr-al-abir
  name:
    ar: نشر العبير في علم التعبير
    en: Nashr al-Abir fi Ilm al-Ta'bir
    translit: Nashr al-ʻabīr fī ʻilm al-taʻbīr
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/233
      for:
        - name
        - author
    - work: kahhala
      at: 9/297
      for:
        - name
        - author
  review:
    status: model-labelled
