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

- id: tarkib-al-aflak-utarid-ibn-muhammad-al-hasib
  name:
    ar: تركيب الأفلاك لعطارد بن محمد الحاسب
    en: Tarkib al-Aflak li-Utarid ibn Muhammad al-Hasib
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/285
      for:
        - name
        - author
    - work: hadiyya
      at: 1/665
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amal-bi-l-usturlab-utarid-ibn-muhammad-al-hasib
  name:
    ar: العمل بالأسطرلاب لعطارد بن محمد الحاسب
    en: al-Amal bi-l-Usturlab li-Utarid ibn Muhammad al-Hasib
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/285
      for:
        - name
        - author
    - work: hadiyya
      at: 1/665
      for:
        - name
        - author
  review:
    status: model-labelled
