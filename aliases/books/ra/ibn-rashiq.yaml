- id: al-umda-ibn-rashiq
  name:
    ar: العمدة في محاسن الشعر وآدابه
    en: al-Umda fi Mahasin al-Shi'r wa Adabihi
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
  ids:
    openiti: 0463IbnRashiqQayrawani.CumdaFiMahasinShicr
  review:
    status: model-labelled
