- id: al-bahja-al-saniyya
  name:
    ar: البهجة السنية في آداب الطريقة النقشبندية
    en: al-Bahja al-Saniyya fi Adab al-Tariqa al-Naqshabandiyya
    translit: al-Bahjah al-sanīyah fī ādāb al-ṭarīqah al-Naqshabandīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/377
      for:
        - name
        - author
    - work: idah
      at: 1/201
      for:
        - author
    - work: kahhala
      at: 10/249
      for:
        - name
        - author
  review:
    status: model-labelled
