- id: al-zahr-al-asna-fi-sharh-al-asma-al-husna
  name:
    ar: الزهر الأسنى في شرح الأسماء الحسنى
    en: al-Zahr al-Asna fi Sharh al-Asma al-Husna
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/226
      for:
        - name
        - author
    - work: hadiyya
      at: 1/570
      for:
        - author
      says:
        name: الزهر الأسنى في شرح اسما الله الحسنى
  review:
    status: model-labelled

- id: al-zahr-al-aniq-fi-qissat-yusuf-al-siddiq
  name:
    ar: الزهر الأنيق في قصة يوسف الصديق
    en: al-Zahr al-Aniq fi Qissat Yusuf al-Siddiq
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/570
      for:
        - author
      says:
        name: الزهر الأنيق في قصة سيدنا يوسف الصديق
    - work: idah
      at: 1/616
      for:
        - author
  review:
    status: model-labelled
