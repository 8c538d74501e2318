- id: al-nashr-al-wardi-fi-mulk-bani-uthman-wa-l-mahdi
  name:
    ar: النشر الوردي في ملك بني عثمان والمهدي
    en: al-Nashr al-Wardi fi Mulk Bani Uthman wa-l-Mahdi
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 9/278
      for:
        - name
        - author
    - work: hadiyya
      at: 2/281
      for:
        - author
      says:
        name: النشر الوردي في ملك نبي عثمان والمهدى في التاريخ
  review:
    status: model-labelled

- id: al-alwah-fi-mustaqarr-al-arwah
  name:
    ar: الألواح في مستقر الأرواح
    en: al-Alwah fi Mustaqarr al-Arwah
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/278
      for:
        - name
        - author
    - work: hadiyya
      at: 2/281
      for:
        - name
        - author
  review:
    status: model-labelled
