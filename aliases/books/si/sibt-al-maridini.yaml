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
  review:
    status: model-labelled
