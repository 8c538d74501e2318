- id: al-abkar-al-hisan-fi-madh-sayyid-al-akwan
  name:
    ar: الأبكار الحسان في مدح سيد الأكوان
    en: al-Abkar al-Hisan fi Madh Sayyid al-Akwan
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 6/260
      for:
        - name
        - author
  review:
    status: model-labelled
