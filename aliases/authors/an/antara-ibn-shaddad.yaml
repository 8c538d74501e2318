id: antara-ibn-shaddad
name:
  ar: عنترة بن شداد
  en: Antara ibn Shaddad
  translit: ʻAntarah ibn Shaddād
died: about 22 BH
prominence: 5
regions:
  - najd
aliases:
  known-as:
    - عنترة
    - عنتر بن شداد
  full:
    - عنترة بن شداد
  nisba:
    - العبسي
note: Pre-Islamic warrior poet of the tribe of Abs, later the hero of a popular epic.
review:
  status: model-labelled
