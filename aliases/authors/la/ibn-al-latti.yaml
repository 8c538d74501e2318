id: ibn-al-latti
name:
  ar: ابن اللتي
  en: Ibn al-Latti
died: 635
prominence: 1
aliases:
  full:
    - عبد الله بن عمر بن علي بن زيد
  kunya:
    - أبو المنجى
  nisba:
    - البغدادي
    - الحريمي
    - القزاز
ids:
  shamela: 1891
  openiti: 0635AbuMunajjaIbnLatti
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
