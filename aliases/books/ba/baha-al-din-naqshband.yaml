- id: al-awrad-al-bahaiyya
  name:
    ar: الأوراد البهائية
    en: al-Awrad al-Baha'iyya
    translit: al-Awrād al-Bahāʼīyah
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/200
      for:
        - name
        - author
    - work: hadiyya
      at: 2/173
      for:
        - name
        - author
    - work: kahhala
      at: 11/307
      for:
        - name
        - author
  review:
    status: model-labelled
