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
  ids:
    openiti: 0370IbnRashiqMisri.Juz
  review:
    status: model-labelled
