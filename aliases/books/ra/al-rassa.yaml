- id: sharh-hudud-ibn-arafa
  name:
    ar: شرح حدود ابن عرفة
    en: Sharh Hudud Ibn Arafa
  genres:
    - maliki-fiqh
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - الهداية الكافية الشافية لبيان حقائق الإمام ابن عرفة الوافية
  editions:
    - shamela: 21610
      publisher: المكتبة العلمية
      year: 1350
      volumes: 1
  ids:
    openiti: 0894IbnQasimRassacTunisi.SharhHudud
  sources:
    - work: kahhala
      at: 11/137
      for:
        - author
  review:
    status: model-labelled
