- id: al-majalis-al-waziyya
  name:
    ar: المجالس الوعظية في شرح أحاديث خير البرية
    en: al-Majalis al-Wa'ziyya
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    popular-name:
      - شرح البخاري للسفيري
  editions:
    - shamela: 9823
      editor: أحمد فتحي عبد الرحمن
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1425/2004
      volumes: 3
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0956IbnCumarShamsDinSafiri.MajalisWacziyya
  sources:
    - work: openiti
      at: 0956IbnCumarShamsDinSafiri.MajalisWacziyya
      for:
        - author
    - work: shamela
      at: "9823"
      for:
        - name
        - author
  review:
    status: model-labelled
