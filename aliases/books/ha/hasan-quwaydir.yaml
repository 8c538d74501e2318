- id: zahr-al-nabat
  name:
    ar: زهر النبات في الإنشاء والمراسلات
    en: Zahr al-Nabat fi al-Insha wa-l-Murasalat
    translit: Zahr al-nabāt fī al-inshāʼ wa-al-murāsalāt
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/302
      for:
        - name
        - author
    - work: idah
      at: 1/619
      for:
        - name
        - author
    - work: kahhala
      at: 3/258
      for:
        - name
        - author
    - work: tdv
      at: hasan-kuveydir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nayl-al-arab
  name:
    ar: نيل الأرب في مثلثات العرب
    en: Nayl al-Arab fi Muthallathat al-Arab
    translit: Nayl al-arab fī muthallathāt al-ʻArab
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/302
      for:
        - name
        - author
    - work: idah
      at: 2/697
      for:
        - name
        - author
    - work: kahhala
      at: 3/258
      for:
        - author
      says:
        name: نيل الإرب في نظم مثلثات العرب
    - work: tdv
      at: hasan-kuveydir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aghlal-wa-l-salasil-fi-majnun-ismuhu-aqil
  name:
    ar: الأغلال والسلاسل في مجنون اسمه عاقل
    en: al-Aghlal wa-l-Salasil fi Majnun Ismuhu Aqil
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/258
      for:
        - name
        - author
    - work: hadiyya
      at: 1/302
      for:
        - name
        - author
  review:
    status: model-labelled
