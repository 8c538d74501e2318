- id: al-kawakib-al-zuhriyya
  name:
    ar: الكواكب الزهرية في الخطب الأزهرية
    en: al-Kawakib al-Zuhriyya fi al-Khutab al-Azhariyya
    translit: al-Kawākib al-zuhrīyah fī al-khuṭab al-Azharīyah
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/357
      for:
        - name
        - author
    - work: idah
      at: 2/391
      for:
        - name
        - author
    - work: kahhala
      at: 12/40
      for:
        - name
        - author
  review:
    status: model-labelled
