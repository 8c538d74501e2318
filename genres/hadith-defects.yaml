id: hadith-defects
name:
  ar: العلل والسؤالات الحديثية
  en: Hadith Defects and Questions
  translit: al-Ilal wa al-Su'alat al-Hadithiyya
prominence: 2
within: hadith-sciences
aliases:
  known-as:
    - العلل
    - علل الحديث
    - Hadith defects
    - Hidden defects
  sub-topic:
    - السؤالات
ids:
  shamela: 9
review:
  status: model-labelled
