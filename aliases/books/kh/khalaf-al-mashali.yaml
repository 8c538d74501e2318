- id: zahr-al-kimam-fi-sharh-hal-al-wudu-wa-l-salat-wa-l-siyam
  name:
    ar: زهر الكمام في شرح حال الوضوء والصلاة والصيام
    en: Zahr al-Kimam fi Sharh Hal al-Wudu wa-l-Salat wa-l-Siyam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 4/107
      for:
        - name
        - author
    - work: hadiyya
      at: 1/349
      for:
        - author
    - work: idah
      at: 1/618
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqidat-ahl-al-haqq-wa-tariqat-ahl-al-sidq
  name:
    ar: عقيدة أهل الحق وطريقة أهل الصدق من أهل السنة من الخلق
    en: Aqidat Ahl al-Haqq wa-Tariqat Ahl al-Sidq min Ahl al-Sunna min al-Khalq
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/107
      for:
        - name
        - author
    - work: hadiyya
      at: 1/349
      for:
        - name
        - author
    - work: idah
      at: 2/116
      for:
        - author
  review:
    status: model-labelled
