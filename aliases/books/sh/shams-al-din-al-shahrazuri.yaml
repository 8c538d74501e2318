- id: nuzhat-al-arwah-wa-rawdat-al-afrah
  name:
    ar: نزهة الأرواح وروضة الأفراح
    en: Nuzhat al-Arwah wa-Rawdat al-Afrah
  genres:
    - biography
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1939
      for:
        - name
        - author
    - work: hadiyya
      at: 2/136
      for:
        - name
        - author
    - work: kahhala
      at: 11/320
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-hikmat-al-ishraq
  name:
    ar: شرح حكمة الإشراق
    en: Sharh Hikmat al-Ishraq
  genres:
    - philosophy
  prominence: 2
  relations:
    commentary-on:
      - hikmat-al-ishraq
  review:
    status: model-labelled

- id: al-rumuz-wa-al-amthal-al-lahutiyya
  name:
    ar: الرموز والأمثال اللاهوتية
    en: al-Rumuz wa-l-Amthal al-Lahutiyya
    translit: al-Rumūz wa-al-amthāl al-lāhūtīyah
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/913
      for:
        - name
        - author
    - work: hadiyya
      at: 2/136
      for:
        - name
        - author
    - work: kahhala
      at: 11/320
      for:
        - name
        - author
    - work: tdv
      at: sehrezuri-muhammed-b-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled
