id: antara-ibn-shaddad
name:
  ar: عنترة بن شداد
  en: Antara ibn Shaddad
died: about 22 BH
prominence: 5
aliases:
  known-as:
    - عنترة
    - عنتر بن شداد
  full:
    - عنترة بن شداد
  nisba:
    - العبسي
review:
  status: model-labelled
