id: sadr-al-din-al-qunawi
name:
  ar: صدر الدين القونوي
  en: Sadr al-Din al-Qunawi
died: 673
prominence: 3
aliases:
  known-as:
    - القونوي
    - الصدر القونوي
  full:
    - محمد بن إسحاق بن محمد
  kunya:
    - أبو المعالي
  laqab:
    - صدر الدين
  nisba:
    - القونوي
  regional:
    - Sadreddin Konevi
review:
  status: model-labelled
