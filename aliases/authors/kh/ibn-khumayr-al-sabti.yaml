id: ibn-khumayr-al-sabti
name:
  ar: ابن خمير السبتي
  en: Ibn Khumayr al-Sabti
died: 614
prominence: 1
regions:
  - morocco
aliases:
  full:
    - علي بن أحمد
  kunya:
    - أبو الحسن
  nisba:
    - السبتي
    - الأموي
ids:
  shamela: 1709
  openiti: 0614IbnAhmadIbnKhumayrSabti
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
