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
  ids:
    openiti: 0356IbnQasimMisri.NuskhatNabit
  review:
    status: model-labelled
