id: muhammad-shafi-al-uthmani
name:
  ar: محمد شفيع العثماني
  en: Muhammad Shafi al-Uthmani
  translit: Muḥammad Shafīʻ al-ʻUthmānī
born: 1314
died: 1396
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
  - exegete
regions:
  - south-asia
teachers:
  - anwar-shah-al-kashmiri
  - shabbir-ahmad-al-uthmani
  - ashraf-ali-thanawi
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
