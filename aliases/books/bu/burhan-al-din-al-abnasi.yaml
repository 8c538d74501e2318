- id: al-shadha-al-fayyah
  name:
    ar: الشذا الفياح من علوم ابن الصلاح
    en: al-Shadha al-Fayyah
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الشذا الفياح
  editions:
    - shamela: 7349
      editor: صلاح فتحي هلل
      publisher: مكتبة الرشد
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0802IbnMusaAbnasi.ShadhaFayyah
  review:
    status: model-labelled
