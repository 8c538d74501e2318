- id: kitab-al-asturlab-li-ibn-al-samh
  name:
    ar: كتاب الأسطرلاب لابن السمح
    en: Kitab al-Asturlab li-Ibn al-Samh
    translit: Kitāb al-asṭurlāb li-Ibn al-Samḥ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1390
      for:
        - name
        - author
    - work: hadiyya
      at: 1/224
      for:
        - name
        - author
    - work: kahhala
      at: 2/302
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madkhal-ila-al-handasa-li-ibn-al-samh
  name:
    ar: المدخل إلى الهندسة لابن السمح
    en: al-Madkhal ila al-Handasa li-Ibn al-Samh
    translit: al-Madkhal ilá al-handasah li-Ibn al-Samḥ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/224
      for:
        - author
      says:
        name: مدخل إلى علم الهندسة
    - work: tdv
      at: ibnus-semh
      for:
        - name
        - author
  review:
    status: model-labelled
