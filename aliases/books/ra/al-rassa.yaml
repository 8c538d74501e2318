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
  ids:
    openiti: 0894IbnQasimRassacTunisi.SharhHudud
  review:
    status: model-labelled
