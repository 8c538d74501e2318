- id: al-rawda-al-rayya
  name:
    ar: الروضة الريا فيمن دفن بداريا
    en: al-Rawda al-Rayya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5864
      editor: عبده علي الأشعث
      publisher: دار المأمون للتراث
  ids:
    openiti: 1051Cimadi.RawdaRayya
  review:
    status: model-labelled
