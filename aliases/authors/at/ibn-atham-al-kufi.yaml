id: ibn-atham-al-kufi
name:
  ar: ابن أعثم الكوفي
  en: Ibn A'tham al-Kufi
  translit: Ibn Aʻtham al-Kūfī
died: about 314
prominence: 3
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - أحمد بن أعثم
ids:
  openiti: 0314IbnActhamKufi
  viaf: "47069191"
  tdv: ibn-asem-el-kufi
sources:
  - work: tdv
    at: ibn-asem-el-kufi
    for:
      - name
review:
  status: model-labelled
