- id: nasim-al-saba-muhammad-ibn-abd-allah-ibn-qasim-al-balansi
  name:
    ar: نسيم الصبا لمحمد بن عبد الله بن قاسم البلنسي
    en: Nasim al-Saba li-Muhammad ibn Abd Allah ibn Qasim al-Balansi
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-nufus-al-zakiyya
  name:
    ar: بغية النفوس الزكية في الخطب الوعظية
    en: Bughyat al-Nufus al-Zakiyya fi al-Khutab al-Wa'ziyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/239
      for:
        - author
  review:
    status: model-labelled
