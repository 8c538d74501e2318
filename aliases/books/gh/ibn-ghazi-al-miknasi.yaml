- id: shifa-al-ghalil-fi-hall-muqfal-khalil
  name:
    ar: شفاء الغليل في حل مقفل خليل
    en: Shifa al-Ghalil fi Hall Muqfal Khalil
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 14605
      editor: أحمد بن عبد الكريم نجيب
      publisher: مركز نجيبويه للمخطوطات وخدمة التراث
      place: القاهرة
      year: 1429/2008
      volumes: 2
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0919IbnGhaziMiknasi.ShifaGhalil
  sources:
    - work: hadiyya
      at: 2/226
      for:
        - name
        - author
  review:
    status: model-labelled
