- id: tanbih-al-anam
  name:
    ar: تنبيه الأنام في بيان علو مقام نبينا محمد
    en: Tanbih al-Anam fi Bayan Uluw Maqam Nabiyina Muhammad
    translit: Tanbīh al-anām fī bayān ʻulūw maqām nabīyinā Muḥammad
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/486
      for:
        - name
        - author
    - work: hadiyya
      at: 1/500
      for:
        - name
        - author
    - work: idah
      at: 1/324
      for:
        - name
        - author
    - work: kahhala
      at: 5/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-ahl-al-islam
  name:
    ar: تذكرة أهل الإسلام في الصلاة على خير الأنام
    en: Tadhkirat Ahl al-Islam fi al-Salat ala Khayr al-Anam
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/82
      for:
        - name
        - author
    - work: hadiyya
      at: 1/500
      for:
        - name
        - author
  review:
    status: model-labelled
