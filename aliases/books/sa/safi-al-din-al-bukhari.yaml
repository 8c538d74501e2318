- id: al-arus-al-majliyya
  name:
    ar: العروس المجلية في أسانيد الحديث المسلسل بالأولية
    en: al-Arus al-Majliyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 17797
      editor: محمد مرتضى الزبيدي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 1200IbnAhmadSafiDinBukhari.Carus
  sources:
    - work: shamela
      at: "17797"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-jali-fi-tarjamat-ibn-taymiyya
  name:
    ar: القول الجلي في ترجمة ابن تيمية
    en: al-Qawl al-Jali fi Tarjamat Ibn Taymiyya
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 9/5
      for:
        - name
        - author
    - work: idah
      at: 2/248
      for:
        - author
  review:
    status: model-labelled
