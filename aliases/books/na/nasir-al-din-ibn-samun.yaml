- id: al-tuhfa-al-malakiyya
  name:
    ar: التحفة الملكية في الأسئلة والأجوبة الفلكية
    en: al-Tuhfa al-Malakiyya fi al-As'ila wa-l-Ajwiba al-Falakiyya
    translit: al-Tuḥfah al-malakīyah fī al-asʼilah wa-al-ajwibah al-falakīyah
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/149
      for:
        - name
        - author
    - work: kahhala
      at: 8/267
      for:
        - name
        - author
  review:
    status: model-labelled
