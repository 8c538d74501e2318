- id: tarikh-al-dawla-al-aliyya-al-uthmaniyya
  name:
    ar: تاريخ الدولة العلية العثمانية
    en: Tarikh al-Dawla al-Aliyya al-Uthmaniyya
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 6638
      editor: إحسان حقي
      publisher: دار النفائس
      place: بيروت
      year: 1401/1981
  ids:
    openiti: 1338MuhammadFaridBey.Tarikh
  sources:
    - work: kahhala
      at: 11/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-rumaniyyin
  name:
    ar: تاريخ الرومانيين
    en: Tarikh al-Rumaniyyin
    translit: Tārīkh al-Rūmānīyīn
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1338MuhammadFaridBey.TarikhRumaniyyin
  sources:
    - work: kahhala
      at: 11/125
      for:
        - name
        - author
    - work: openiti
      at: 1338MuhammadFaridBey.TarikhRumaniyyin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahja-al-tawfiqiyya
  name:
    ar: البهجة التوفيقية في تاريخ مؤسس العائلة الخديوية
    en: al-Bahja al-Tawfiqiyya fi Tarikh Mu'assis al-A'ila al-Khidiwiyya
    translit: al-Bahjah al-Tawfīqīyah fī tārīkh muʼassis al-ʻāʼilah al-Khidīwīyah
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1338MuhammadFaridBey.Bahja
  sources:
    - work: openiti
      at: 1338MuhammadFaridBey.Bahja
      for:
        - name
        - author
  review:
    status: model-labelled
