- id: risalat-al-jarsifi-fi-al-hisba
  name:
    ar: رسالة الجرسيفي في الحسبة
    en: Risalat al-Jarsifi fi al-Hisba
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 132434
  ids:
    openiti: 1214IbnCuthmanGarsifi.RisalaFiHisba
  review:
    status: model-labelled
