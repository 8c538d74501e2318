id: abd-al-raqib-al-shami
name:
  ar: عبد الرقيب الشامي
  en: Abd al-Raqib al-Shami
prominence: 1
ids:
  shamela: 2930
review:
  status: model-labelled
