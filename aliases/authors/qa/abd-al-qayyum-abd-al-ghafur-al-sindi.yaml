id: abd-al-qayyum-abd-al-ghafur-al-sindi
name:
  ar: عبد القيوم عبد الغفور السندي
  en: Abd al-Qayyum Abd al-Ghafur al-Sindi
prominence: 1
ids:
  shamela: 949
review:
  status: model-labelled
