id: ahmad-ibn-abd-allah-al-kindi
name:
  ar: أحمد بن عبد الله الكندي
  en: Ahmad ibn Abd Allah al-Kindi
died: 557
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
aliases:
  kunya:
    - أبو بكر
  nisba:
    - النزوي
ids:
  openiti: 0557IbnCabdAllahKindi
review:
  status: model-labelled
