id: abd-al-rahim-ibn-husayn-al-maliki
name:
  ar: عبد الرحيم بن حسين المالكي
  en: Abd al-Rahim ibn Husayn al-Maliki
prominence: 1
ids:
  shamela: 3147
review:
  status: model-labelled
