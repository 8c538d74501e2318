- id: shudhur-al-ibriz-fi-lughat-al-kitab-al-aziz
  name:
    ar: شذور الإبريز في لغات الكتاب العزيز
    en: Shudhur al-Ibriz fi Lughat al-Kitab al-Aziz
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/180
      for:
        - name
        - author
    - work: idah
      at: 2/42
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shammat-al-tuffaha-bi-tahqiq-al-misaha
  name:
    ar: شمة التفاحة بتحقيق المساحة
    en: Shammat al-Tuffaha bi-Tahqiq al-Misaha
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: idah
      at: 2/58
      for:
        - name
        - author
  review:
    status: model-labelled
