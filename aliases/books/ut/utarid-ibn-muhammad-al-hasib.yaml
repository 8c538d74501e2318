- id: al-amal-bi-dhat-al-halaq-li-utarid-ibn-muhammad-al-hasib
  name:
    ar: العمل بذات الحلق لعطارد بن محمد الحاسب
    en: al-Amal bi-Dhat al-Halaq li-Utarid ibn Muhammad al-Hasib
    translit: al-ʻAmal bi-dhāt al-ḥalaq li-ʻUṭārid ibn Muḥammad al-Ḥāsib
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/665
      for:
        - name
        - author
    - work: kahhala
      at: 6/285
      for:
        - name
        - author
  review:
    status: model-labelled
