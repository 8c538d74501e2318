- id: al-mughni-an-al-hifz-wa-al-kitab
  name:
    ar: المغني عن الحفظ والكتاب
    en: al-Mughni an al-Hifz wa-l-Kitab
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6065
      publisher: دار الكتاب العربي
  ids:
    openiti: 0622IbnBadrDiyaDinMawsili.MughniCanHifzWaKitab
  review:
    status: model-labelled
