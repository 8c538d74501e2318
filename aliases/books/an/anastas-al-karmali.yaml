- id: majallat-lughat-al-arab
  name:
    ar: مجلة لغة العرب العراقية
    en: Majallat Lughat al-Arab
  role: editor
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 36540
  ids:
    openiti: 1366AnastasKarmali.MajallatLughatCarab
  review:
    status: model-labelled
