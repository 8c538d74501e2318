id: antara-ibn-shaddad
name:
  ar: عنترة بن شداد
  en: Antara ibn Shaddad
  translit: ʻAntarah ibn Shaddād
died: about 22 BH
prominence: 5
fields:
  - poet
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
sources:
  - work: kahhala
    at: 8/14
    for:
      - name
      - died
  - work: hadiyya
    at: 1/804
    for:
      - name
review:
  status: model-labelled
