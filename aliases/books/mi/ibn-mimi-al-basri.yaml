- id: yatimat-al-asr-fi-al-madd-wa-l-jazr
  name:
    ar: يتيمة العصر في المد والجزر
    en: Yatimat al-Asr fi al-Madd wa-l-Jazr
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/283
      for:
        - name
        - author
    - work: hadiyya
      at: 1/602
      for:
        - name
        - author
    - work: idah
      at: 2/731
      for:
        - author
  review:
    status: model-labelled
