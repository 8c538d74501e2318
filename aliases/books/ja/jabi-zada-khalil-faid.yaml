- id: fadhlakat-al-hisab
  name:
    ar: فذلكة الحساب
    en: Fadhlakat al-Hisab
  language: ota
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/128
      for:
        - name
        - author
    - work: hadiyya
      at: 1/355
      for:
        - name
        - author
    - work: idah
      at: 2/180
      for:
        - name
        - author
  review:
    status: model-labelled
