- id: al-umda-ibn-rashiq
  name:
    ar: العمدة في محاسن الشعر وآدابه
    en: al-Umda fi Mahasin al-Shi'r wa-Adabihi
    translit: al-ʻUmdah fī maḥāsin al-shiʻr wa-ādābih
  genres:
    - rhetoric
    - literature
  prominence: 3
  aliases:
    short-title:
      - العمدة
  editions:
    - shamela: 10909
      editor: محمد محيي الدين عبد الحميد
      publisher: دار الجيل
      year: 1401/1981
      volumes: 2
  ids:
    openiti: 0463IbnRashiqQayrawani.CumdaFiMahasinShicr
  sources:
    - work: kashf
      at: 2/1169
      for:
        - author
    - work: hadiyya
      at: 1/276
      for:
        - author
  review:
    status: model-labelled
