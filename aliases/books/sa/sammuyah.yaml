- id: fawaid-sammuyah
  name:
    ar: فوائد سمويه
    en: Fawa'id Sammuyah
    translit: Fawāʼid Sammūyah
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 2/1298
      for:
        - name
        - author
    - work: hadiyya
      at: 1/207
      for:
        - name
        - author
    - work: kahhala
      at: 2/278
      for:
        - author
      says:
        name: الفوائد
  review:
    status: model-labelled
