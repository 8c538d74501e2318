- id: kitab-al-adwar
  name:
    ar: كتاب الأدوار
    en: Kitab al-Adwar
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/630
      for:
        - name
        - author
    - work: kahhala
      at: 6/198
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-sharafiyya-fi-al-nisab-al-talifiyya
  name:
    ar: الرسالة الشرفية في النسب التأليفية
    en: al-Risala al-Sharafiyya fi al-Nisab al-Ta'lifiyya
    translit: al-Risālah al-Sharafīyah fī al-nisab al-taʼlīfīyah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_4272
      for:
        - name
        - author
  review:
    status: model-labelled
