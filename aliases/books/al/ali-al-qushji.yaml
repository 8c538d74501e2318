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
  sources:
    - work: hadiyya
      at: 1/736
      for:
        - name
        - author
    - work: fihrist
      at: work_482
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-fathiyya
  name:
    ar: الرسالة الفتحية
    en: al-Risala al-Fathiyya
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1236
      for:
        - author
  review:
    status: model-labelled
