- id: al-hadiqa-al-nadiyya-fi-adab-al-tariqa
  name:
    ar: الحديقة الندية في آداب الطريقة النقشبندية والبهجة الخالدية
    en: al-Hadiqa al-Nadiyya fi Adab al-Tariqa al-Naqshabandiyya wa-l-Bahja al-Khalidiyya
    translit: al-Ḥadīqah al-nadīyah fī ādāb al-ṭarīqah al-Naqshabandīyah wa-al-bahjah al-Khālidīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/360
      for:
        - name
        - author
    - work: idah
      at: 1/399
      for:
        - name
        - author
    - work: kahhala
      at: 10/48
      for:
        - name
        - author
  review:
    status: model-labelled
