- id: rawdat-al-mustabin
  name:
    ar: روضة المستبين في شرح كتاب التلقين
    en: Rawdat al-Mustabin
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 18146
  relations:
    commentary-on:
      - al-talqin
  ids:
    openiti: 0673IbnBuzayza.RawdatMustabin
  review:
    status: model-labelled
