id: muhammad-shafi-al-uthmani
name:
  ar: محمد شفيع العثماني
  en: Muhammad Shafi al-Uthmani
died: 1396
prominence: 3
aliases:
  known-as:
    - مفتي محمد شفيع
  full:
    - محمد شفيع بن محمد ياسين
  nisba:
    - العثماني
    - الديوبندي
  regional:
    - Mufti Shafi Usmani
review:
  status: model-labelled
