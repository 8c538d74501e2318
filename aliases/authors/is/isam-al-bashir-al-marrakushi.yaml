id: isam-al-bashir-al-marrakushi
name:
  ar: عصام البشير المراكشي
  en: Isam al-Bashir al-Marrakushi
prominence: 1
ids:
  shamela: 180
review:
  status: model-labelled
