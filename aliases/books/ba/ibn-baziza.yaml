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

- id: al-isad-fi-sharh-al-irshad
  name:
    ar: الإسعاد في شرح الإرشاد
    en: al-Is'ad fi Sharh al-Irshad
    translit: al-Isʻād fī sharḥ al-Irshād
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-irshad-al-juwayni
  sources:
    - work: kahhala
      at: 5/239
      for:
        - name
        - author
    - work: tdv
      at: ibn-bezize
      for:
        - name
        - author
  review:
    status: model-labelled
