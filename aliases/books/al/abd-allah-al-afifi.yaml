- id: al-mara-al-arabiyya-fi-jahiliyyatiha-wa-islamiha
  name:
    ar: المرأة العربية في جاهليتها وإسلامها
    en: al-Mar'a al-Arabiyya fi Jahiliyyatiha wa-Islamiha
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 37059
      publisher: مكتبة الثقافة
      place: المدينة المنورة
      year: 1350/1932
      volumes: 3
  sources:
    - work: kahhala
      at: 6/83
      for:
        - name
        - author
  review:
    status: model-labelled
