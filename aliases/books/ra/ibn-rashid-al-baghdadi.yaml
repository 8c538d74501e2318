- id: al-witriyyat-fi-madh-ashraf-al-bariyyat
  name:
    ar: الوتريات في مدح أشرف البريات
    en: al-Witriyyat fi Madh Ashraf al-Bariyyat
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_647
      for:
        - author
      says:
        name: قصائد الوتريات في مدح اشرف البريات
  review:
    status: model-labelled
