- id: al-munqidh-fi-al-ayman
  name:
    ar: المنقذ في الأيمان
    en: al-Munqidh fi al-Ayman
    translit: al-Munqidh fī al-aymān
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1869
      for:
        - author
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
    - work: idah
      at: 2/339
      for:
        - author
    - work: kahhala
      at: 8/279
      for:
        - author
      says:
        name: المنقذ من الايمان
  review:
    status: model-labelled

- id: arais-al-majalis-li-al-mufajja-al-basri
  name:
    ar: عرائس المجالس للمفجع البصري
    en: Ara'is al-Majalis li-l-Mufajja al-Basri
    translit: ʻArāʼis al-majālis lil-Mufajjaʻ al-Baṣrī
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
    - work: kahhala
      at: 8/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarjuman-fi-al-shir-wa-maanihi
  name:
    ar: الترجمان في الشعر ومعانيه
    en: al-Tarjuman fi al-Shi'r wa-Ma'anihi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/279
      for:
        - name
        - author
    - work: kashf
      at: 1/397
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-shir-zayd-al-khayl-al-tai
  name:
    ar: غريب شعر زيد الخيل الطائي
    en: Gharib Shi'r Zayd al-Khayl al-Ta'i
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 8/279
      for:
        - name
        - author
    - work: hadiyya
      at: 2/31
      for:
        - author
  review:
    status: model-labelled
