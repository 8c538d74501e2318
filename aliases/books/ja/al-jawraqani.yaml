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
  ids:
    openiti: 0543IbnIbrahimHamadhaniJurqani.Abatil
  review:
    status: model-labelled
