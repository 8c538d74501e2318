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
