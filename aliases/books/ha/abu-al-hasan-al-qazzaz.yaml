- id: juz-min-ahadith-al-qazzaz
  name:
    ar: جزء من أحاديث القزاز عن شيوخه
    en: Juz min Ahadith al-Qazzaz
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9399
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
  ids:
    openiti: 0271IbnSinanQazzaz.JuzMinHadith
  review:
    status: model-labelled
