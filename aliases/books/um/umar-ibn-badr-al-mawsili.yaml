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
      place: بيروت
      year: 1407
      volumes: 1
  ids:
    openiti: 0622IbnBadrDiyaDinMawsili.MughniCanHifzWaKitab
  sources:
    - work: kahhala
      at: 7/278
      for:
        - name
        - author
    - work: zirikli
      at: الوراني الموصلي
      for:
        - name
        - author
  review:
    status: model-labelled
