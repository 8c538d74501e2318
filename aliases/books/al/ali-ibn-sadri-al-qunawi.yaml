- id: kashf-al-asrar-fi-sharh-al-tariqa-al-muhammadiyya
  name:
    ar: كشف الأسرار في شرح الطريقة المحمدية
    en: Kashf al-Asrar fi Sharh al-Tariqa al-Muhammadiyya
    translit: Kashf al-asrār fī sharḥ al-Ṭarīqah al-Muḥammadīyah
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  sources:
    - work: hadiyya
      at: 1/772
      for:
        - name
        - author
    - work: kahhala
      at: 7/110
      for:
        - name
        - author
  review:
    status: model-labelled
