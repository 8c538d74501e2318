- id: al-ibana-an-afal-al-falak
  name:
    ar: الإبانة عن أفعال الفلك
    en: al-Ibana an Af'al al-Falak
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 13/15
      for:
        - name
        - author
    - work: hadiyya
      at: 2/472
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dalil-wa-l-istidlal
  name:
    ar: الدليل والاستدلال
    en: al-Dalil wa-l-Istidlal
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 13/15
      for:
        - name
        - author
    - work: hadiyya
      at: 2/472
      for:
        - name
        - author
  review:
    status: model-labelled
