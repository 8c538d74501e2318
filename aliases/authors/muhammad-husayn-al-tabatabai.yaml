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
review:
  status: model-labelled
