- id: nuskhat-nubayt-ibn-sharit
  name:
    ar: نسخة نبيط بن شريط
    en: Nuskhat Nubayt ibn Sharit
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26556
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      year: 2002 CE
  ids:
    openiti: 0356IbnQasimMisri.NuskhatNabit
  sources:
    - work: openiti
      at: 0356IbnQasimMisri.NuskhatNabit
      for:
        - author
  review:
    status: model-labelled
