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
      place: بيروت
      year: 1423/2002
  sources:
    - work: shamela
      at: "9398"
      for:
        - name
        - author
  review:
    status: model-labelled
