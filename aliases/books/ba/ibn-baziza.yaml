- id: rawdat-al-mustabin
  name:
    ar: روضة المستبين في شرح كتاب التلقين
    en: Rawdat al-Mustabin
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 18146
      editor: عبد اللطيف زكاغ
      publisher: دار ابن حزم
      year: 1431/2010
      volumes: 2
  relations:
    commentary-on:
      - al-talqin
  ids:
    openiti: 0673IbnBuzayza.RawdatMustabin
  sources:
    - work: kahhala
      at: 5/239
      for:
        - author
  review:
    status: model-labelled
