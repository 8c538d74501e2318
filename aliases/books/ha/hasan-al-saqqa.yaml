- id: al-bughya-al-saniyya
  name:
    ar: البغية السنية في الخطب المنبرية
    en: al-Bughya al-Saniyya fi al-Khutab al-Minbariyya
    translit: al-Bughyah al-sanīyah fī al-khuṭab al-minbarīyah
  genres:
    - piety
  prominence: 1
  sources:
    - work: idah
      at: 1/187
      for:
        - name
        - author
    - work: kahhala
      at: 3/280
      for:
        - name
        - author
  review:
    status: model-labelled
