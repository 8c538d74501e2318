id: salih-sad-al-suhaymi
name:
  ar: صالح سعد السحيمي
  en: Salih Sa'd al-Suhaymi
prominence: 1
aliases:
  known-as:
    - صالح السحيمي
  nisba:
    - السحيمي
ids:
  shamela: 1816
review:
  status: model-labelled
