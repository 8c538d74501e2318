id: abu-uthman-al-saraqusti
name:
  ar: أبو عثمان السرقسطي
  en: Abu Uthman al-Saraqusti
died: after 400
prominence: 1
regions:
  - andalus
aliases:
  known-as:
    - سعيد المعافري
  full:
    - سعيد بن محمد
  kunya:
    - أبو عثمان
  nisba:
    - المعافري
    - القرطبي
    - السرقسطي
ids:
  shamela: 2766
  openiti: 0400IbnHaddad
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
