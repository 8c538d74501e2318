id: muhammad-ibn-al-abbas-al-yazidi
name:
  ar: محمد بن العباس اليزيدي
  en: Muhammad ibn al-Abbas al-Yazidi
died: 310
prominence: 1
regions:
  - iraq
aliases:
  full:
    - محمد بن العباس بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - اليزيدي
ids:
  shamela: 871
  openiti: 0310IbnCabbasYazidi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
