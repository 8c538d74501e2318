- id: tarikh-al-antaki
  name:
    ar: تاريخ الأنطاكي
    en: Tarikh al-Antaki
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - صلة تاريخ أوتيخا
  editions:
    - shamela: 14512
  ids:
    openiti: 0458YahyaIbnSacidAntaki.Tarikh
  review:
    status: model-labelled
