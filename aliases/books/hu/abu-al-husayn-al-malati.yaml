- id: al-tanbih-wa-al-radd
  name:
    ar: التنبيه والرد على أهل الأهواء والبدع
    en: al-Tanbih wa al-Radd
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
  ids:
    openiti: 0377IbnAhmadCasqalani.TanbihWaRadd
  review:
    status: model-labelled
