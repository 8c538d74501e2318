- id: al-tabsir-fi-al-din
  name:
    ar: التبصير في الدين
    en: al-Tabsir fi al-Din
  genres:
    - sects
    - creed
  prominence: 2
  aliases:
    full-title:
      - التبصير في الدين وتمييز الفرقة الناجية عن الفرق الهالكين
  editions:
    - shamela: 6376
      editor: كمال يوسف الحوت
      publisher: عالم الكتب
  ids:
    openiti: 0471IbnMuhammadIsfaraini.TabsirFiDin
  review:
    status: model-labelled
