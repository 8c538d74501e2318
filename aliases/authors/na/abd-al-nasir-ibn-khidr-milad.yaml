id: abd-al-nasir-ibn-khidr-milad
name:
  ar: عبد الناصر بن خضر ميلاد
  en: Abd al-Nasir ibn Khidr Milad
prominence: 1
ids:
  shamela: 1108
review:
  status: model-labelled
