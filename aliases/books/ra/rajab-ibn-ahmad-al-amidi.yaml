- id: al-wasila-al-ahmadiyya
  name:
    ar: الوسيلة الأحمدية في شرح الطريقة المحمدية
    en: al-Wasila al-Ahmadiyya fi Sharh al-Tariqa al-Muhammadiyya
    translit: al-Wasīlah al-Aḥmadīyah fī sharḥ al-Ṭarīqah al-Muḥammadīyah
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  sources:
    - work: hadiyya
      at: 1/366
      for:
        - name
        - author
    - work: kahhala
      at: 4/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-azhar-wa-lataif-al-akhbar
  name:
    ar: جامع الأزهار ولطائف الأخبار
    en: Jami al-Azhar wa-Lata'if al-Akhbar
    translit: Jāmiʻ al-azhār wa-laṭāʼif al-akhbār
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/366
      for:
        - name
        - author
    - work: kahhala
      at: 4/152
      for:
        - name
        - author
  review:
    status: model-labelled
