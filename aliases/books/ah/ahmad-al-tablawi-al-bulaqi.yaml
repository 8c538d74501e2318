- id: fath-al-rahim-al-mannan
  name:
    ar: فتح الرحيم المنان بشرح نظم التبيان فيما يحرم من الحيوان
    en: Fath al-Rahim al-Mannan bi-Sharh Nazm al-Tibyan fima Yahrum min al-Hayawan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 2/113
      for:
        - name
        - author
    - work: hadiyya
      at: 1/162
      for:
        - name
        - author
    - work: idah
      at: 2/165
      for:
        - name
        - author
  review:
    status: model-labelled
