- id: intihaz-al-furas
  name:
    ar: انتهاز الفرص في الصيد والقنص
    en: Intihaz al-Furas fi al-Sayd wa-l-Qans
    translit: Intihāz al-furaṣ fī al-ṣayd wa-al-qanṣ
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/175
      for:
        - name
        - author
    - work: hadiyya
      at: 1/337
      for:
        - name
        - author
    - work: kahhala
      at: 4/79
      for:
        - name
        - author
  review:
    status: model-labelled
