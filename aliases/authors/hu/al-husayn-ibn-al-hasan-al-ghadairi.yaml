id: al-husayn-ibn-al-hasan-al-ghadairi
name:
  ar: الحسين بن الحسن الغضائري
  en: al-Husayn ibn al-Hasan al-Ghada'iri
died: 414
prominence: 1
aliases:
  full:
    - الحسين بن الحسن بن محمد بن حلبس
  kunya:
    - أبو عبد الله
  nisba:
    - الغضائري
    - المخزومي
    - البغدادي
ids:
  shamela: 1843
  openiti: 0414IbnHasanGhadairi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
