id: muhammad-husayn-al-tabatabai
name:
  ar: محمد حسين الطباطبائي
  en: Muhammad Husayn al-Tabataba'i
died: 1402
prominence: 4
aliases:
  known-as:
    - الطباطبائي
    - العلامة الطباطبائي
  full:
    - محمد حسين بن محمد
  nisba:
    - الطباطبائي
    - التبريزي
disagreements:
  - about: name
    shamela: 2602
    reason: Muhammad Muhammad Husayn, an Egyptian literary historian who died in the same year.
review:
  status: model-labelled
