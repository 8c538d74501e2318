- id: al-afal-abu-uthman-al-saraqusti
  name:
    ar: الأفعال
    en: al-Af'al
  genres:
    - dictionaries
    - grammar
  prominence: 2
  editions:
    - shamela: 17667
      editor: حسين محمد محمد شرف
      publisher: مؤسسة دار الشعب
      place: القاهرة
      year: 1395/1975
      volumes: 4
  ids:
    openiti: 0400IbnHaddad.Afcal
  sources:
    - work: shamela
      at: "17667"
      for:
        - name
        - author
  review:
    status: model-labelled
