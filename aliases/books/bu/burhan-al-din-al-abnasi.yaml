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
      year: 1418/1998
      volumes: 2
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0802IbnMusaAbnasi.ShadhaFayyah
  sources:
    - work: kashf
      at: 2/1028
      for:
        - name
        - author
    - work: hadiyya
      at: 1/19
      for:
        - name
        - author
  review:
    status: model-labelled
