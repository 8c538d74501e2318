id: ruba-ibn-al-ajjaj
name:
  ar: رؤبة بن العجاج
  en: Ru'ba ibn al-Ajjaj
died: 145
prominence: 2
regions:
  - iraq
aliases:
  nisba:
    - التميمي
ids:
  tdv: rube-b-accac
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
