- id: al-abatil-wa-al-manakir
  name:
    ar: الأباطيل والمناكير والصحاح والمشاهير
    en: al-Abatil wa-l-Manakir
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    short-title:
      - الأباطيل والمناكير
  editions:
    - shamela: 9642
      editor: عبد الرحمن بن عبد الجبار الفريوائي
      publisher: دار الصميعي
      place: الرياض
      year: 1422/2002
      volumes: 2
  ids:
    openiti: 0543IbnIbrahimHamadhaniJurqani.Abatil
  sources:
    - work: kahhala
      at: 3/306
      for:
        - author
  review:
    status: model-labelled
