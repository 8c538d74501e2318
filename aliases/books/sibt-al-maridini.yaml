- id: sharh-al-rahbiyya-sibt-al-maridini
  name:
    ar: شرح الرحبية
    en: Sharh al-Rahbiyya
  genres:
    - inheritance
  prominence: 3
  relations:
    commentary-on:
      - al-rahbiyya
  review:
    status: model-labelled
