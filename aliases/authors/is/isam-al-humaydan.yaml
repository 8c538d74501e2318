id: isam-al-humaydan
name:
  ar: عصام الحميدان
  en: Isam al-Humaydan
prominence: 1
ids:
  shamela: 1018
review:
  status: model-labelled
