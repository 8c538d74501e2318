- id: usul-hisab-al-hind
  name:
    ar: أصول حساب الهند
    en: Usul Hisab al-Hind
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - Principles of Hindu Reckoning
  review:
    status: model-labelled

- id: al-madkhal-fi-sinaat-ahkam-al-nujum-li-kushyar-ibn-labban
  name:
    ar: المدخل في صناعة أحكام النجوم لكوشيار بن لبان
    en: al-Madkhal fi Sina'at Ahkam al-Nujum li-Kushyar ibn Labban
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 8/148
      for:
        - name
        - author
    - work: tdv
      at: kusyar-b-lebban
      for:
        - name
        - author
    - work: fihrist
      at: work_7607
      for:
        - name
        - author
  review:
    status: model-labelled
