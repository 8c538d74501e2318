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
