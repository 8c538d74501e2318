- id: dastur-al-katib
  name:
    ar: دستور الكاتب في تعيين المراتب
    en: Dastur al-Katib fi Ta'yin al-Maratib
    translit: Dastūr al-kātib fī taʻyīn al-marātib
  language: fa
  genres:
    - governance
  prominence: 2
  sources:
    - work: tdv
      at: sems-i-munsi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sihah-al-furs
  name:
    ar: صحاح الفرس
    en: Sihah al-Furs
    translit: Ṣiḥāḥ al-Furs
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: tdv
      at: sems-i-munsi
      for:
        - name
        - author
  review:
    status: model-labelled
