- id: iqd-al-laal-min-nazm-al-shahhal
  name:
    ar: عقد اللآل من نظم الشهال
    en: Iqd al-La'al min Nazm al-Shahhal
    translit: ʻIqd al-laʼāl min naẓm al-Shahhāl
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 12/177
      for:
        - name
        - author
  review:
    status: model-labelled
