- id: iqaz-al-mutaghaffil-wa-ittiaz-al-mutaammil
  name:
    ar: إيقاظ المتغفل واتعاظ المتأمل
    en: Iqaz al-Mutaghaffil wa-Itti'az al-Muta'ammil
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 10/271
      for:
        - name
        - author
    - work: kashf
      at: 1/214
      for:
        - author
  review:
    status: model-labelled
