- id: al-ward-al-nadi
  name:
    ar: الورد الندي
    en: al-Ward al-Nadi
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 4/229
      for:
        - name
        - author
  review:
    status: model-labelled
