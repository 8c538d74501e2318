- id: al-tanbih-wa-al-radd
  name:
    ar: التنبيه والرد على أهل الأهواء والبدع
    en: al-Tanbih wa-l-Radd
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - التنبيه والرد
  editions:
    - shamela: 6537
      editor: محمد زاهد بن الحسن الكوثري
      publisher: المكتبة الأزهرية للتراث
      place: القاهرة
      year: 1388/1968
  ids:
    openiti: 0377IbnAhmadCasqalani.TanbihWaRadd
  sources:
    - work: kahhala
      at: 8/275
      for:
        - name
        - author
  review:
    status: model-labelled
