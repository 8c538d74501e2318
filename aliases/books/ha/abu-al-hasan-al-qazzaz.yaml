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
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0271IbnSinanQazzaz.JuzMinHadith
  sources:
    - work: openiti
      at: 0271IbnSinanQazzaz.JuzMinHadith
      for:
        - author
    - work: shamela
      at: "9399"
      for:
        - name
        - author
  review:
    status: model-labelled
