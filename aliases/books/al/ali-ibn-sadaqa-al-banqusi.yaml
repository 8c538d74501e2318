- id: asrar-al-ibadat-wa-l-qurba-ila-rabb-al-bariyyat
  name:
    ar: أسرار العبادات والقربة إلى رب البريات
    en: Asrar al-Ibadat wa-l-Qurba ila Rabb al-Bariyyat
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/110
      for:
        - name
        - author
    - work: hadiyya
      at: 1/747
      for:
        - name
        - author
    - work: idah
      at: 1/75
      for:
        - name
        - author
  review:
    status: model-labelled
