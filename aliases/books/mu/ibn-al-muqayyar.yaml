- id: juz-min-ahadith-ibn-al-muqayyar
  name:
    ar: جزء من أحاديث ابن المقير عن شيوخه
    en: Juz min Ahadith Ibn al-Muqayyar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9398
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
  review:
    status: model-labelled
