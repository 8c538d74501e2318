id: lulwa-bint-salih-al-sunaydi
name:
  ar: لولوة بنت صالح السنيدي
  en: Lulwa bint Salih al-Sunaydi
prominence: 1
aliases:
  nisba:
    - السنيدي
ids:
  shamela: 3062
review:
  status: model-labelled
