- id: juz-al-hasan-ibn-rashiq-al-askari
  name:
    ar: جزء الحسن بن رشيق العسكري
    en: Juz al-Hasan ibn Rashiq al-Askari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26564
      editor: جاسم بن محمد بن حمود الفجي
      publisher: مكتبة أهل الأثر
      year: 2005 CE
  ids:
    openiti: 0370IbnRashiqMisri.Juz
  sources:
    - work: shamela
      at: "26564"
      for:
        - name
        - author
  review:
    status: model-labelled
