- id: al-jami-fi-anwa-al-sharai
  name:
    ar: الجامع في أنواع الشرائع
    en: al-Jami fi Anwa al-Shara'i
    translit: al-Jāmiʻ fī anwāʻ al-sharāʼiʻ
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/339
      for:
        - name
        - author
    - work: idah
      at: 1/356
      for:
        - name
        - author
    - work: kahhala
      at: 4/83
      for:
        - name
        - author
  review:
    status: model-labelled
