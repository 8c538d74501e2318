- id: sharh-al-rahbiyya-sibt-al-maridini
  name:
    ar: شرح الرحبية
    en: Sharh al-Rahbiyya
    translit: Sharḥ al-Raḥbīyah
  genres:
    - inheritance
  prominence: 3
  relations:
    commentary-on:
      - al-rahbiyya
  sources:
    - work: kashf
      at: 2/1247
      for:
        - author
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-fusul-al-muhimma
  name:
    ar: شرح الفصول المهمة في مواريث الأمة
    en: Sharh al-Fusul al-Muhimma
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 12018
      editor: أحمد بن سليمان بن يوسف العريني
      publisher: دار العاصمة
      year: 1425/2004
      volumes: 2
  sources:
    - work: hadiyya
      at: 2/219
      for:
        - author
  review:
    status: model-labelled
