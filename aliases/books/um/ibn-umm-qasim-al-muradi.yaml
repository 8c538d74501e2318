- id: al-jana-al-dani
  name:
    ar: الجنى الداني في حروف المعاني
    en: al-Jana al-Dani
    translit: al-Janá al-dānī fī ḥurūf al-maʻānī
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الجنى الداني
  editions:
    - shamela: 26099
      editor: فخر الدين قباوة ومحمد نديم فاضل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1413/1992
  ids:
    openiti: 0749BadrDinMisriMuradi.JanaDani
  sources:
    - work: kashf
      at: 1/607
      for:
        - name
        - author
    - work: hadiyya
      at: 1/286
      for:
        - name
        - author
    - work: kahhala
      at: 3/271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawdih-al-maqasid-al-muradi
  name:
    ar: توضيح المقاصد والمسالك بشرح ألفية ابن مالك
    en: Tawdih al-Maqasid wa-l-Masalik
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - توضيح المقاصد والمسالك
  editions:
    - shamela: 9988
      editor: عبد الرحمن علي سليمان
      publisher: دار الفكر العربي
      year: 1428/2008
      volumes: 3
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0749BadrDinMisriMuradi.TawdihMaqasid
  sources:
    - work: openiti
      at: 0749BadrDinMisriMuradi.TawdihMaqasid
      for:
        - author
    - work: shamela
      at: "9988"
      for:
        - name
        - author
  review:
    status: model-labelled
