- id: al-mutabar-fi-talil-al-mukhtasar
  name:
    ar: المعتبر في تعليل المختصر
    en: al-Mu'tabar fi Ta'lil al-Mukhtasar
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/14
      for:
        - name
        - author
    - work: hadiyya
      at: 1/804
      for:
        - name
        - author
  review:
    status: model-labelled
