- id: sharh-tajrid-al-qushji
  name:
    ar: شرح تجريد العقائد
    en: Sharh Tajrid al-Aqa'id
  genres:
    - creed
    - philosophy
  prominence: 2
  aliases:
    popular-name:
      - الشرح الجديد للتجريد
      - شرح القوشجي على التجريد
  relations:
    commentary-on:
      - tajrid-al-itiqad
  review:
    status: model-labelled

- id: al-risala-al-fathiyya
  name:
    ar: الرسالة الفتحية
    en: al-Risala al-Fathiyya
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled
