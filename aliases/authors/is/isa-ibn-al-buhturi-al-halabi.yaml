id: isa-ibn-al-buhturi-al-halabi
name:
  ar: عيسى بن البحتري الحلبي
  en: Isa ibn al-Buhturi al-Halabi
died: after 625
prominence: 1
aliases:
  kunya:
    - أبو الفتح
  laqab:
    - صفي الدين
  nisba:
    - الحلبي
ids:
  shamela: 2611
  openiti: 0625SafiDinHalabi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
