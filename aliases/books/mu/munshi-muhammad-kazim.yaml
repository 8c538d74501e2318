- id: alamgirnamah-li-munshi-muhammad-kazim
  name:
    ar: عالمگيرنامه لمنشي محمد كاظم
    en: Alamgirnamah li-Munshi Muhammad Kazim
    translit: ʻĀlamgīrnāmah li-Munshī Muḥammad Kāẓim
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_3257
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
