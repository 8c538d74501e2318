- id: kanz-al-alhan
  name:
    ar: كنز الألحان
    en: Kanz al-Alhan
    translit: Kanz al-alḥān
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1513
      for:
        - name
        - author
    - work: hadiyya
      at: 1/597
      for:
        - name
        - author
    - work: idah
      at: 2/384
      for:
        - name
        - author
    - work: kahhala
      at: 5/296
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqasid-al-alhan
  name:
    ar: مقاصد الألحان
    en: Maqasid al-Alhan
    translit: Maqāṣid al-alḥān
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1779
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/597
      for:
        - name
        - author
    - work: kahhala
      at: 5/296
      for:
        - name
        - author
  review:
    status: model-labelled
