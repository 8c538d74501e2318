id: abd-al-fattah-abu-ghudda
name:
  ar: عبد الفتاح أبو غدة
  en: Abd al-Fattah Abu Ghudda
  translit: ʻAbd al-Fattāḥ Abū Ghuddah
born: about 1336
died: 1417
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - syria
  - najd
teachers:
  - muhammad-zahid-al-kawthari
  - mustafa-al-zarqa
aliases:
  known-as:
    - أبو غدة
  full:
    - عبد الفتاح بن محمد بن بشير
  nisba:
    - الحلبي
    - الحنفي
ids:
  shamela: 2561
  openiti: 1417CabdFattahAbuGhudda
  tdv: ebu-gudde-abdulfettah
sources:
  - work: tdv
    at: ebu-gudde-abdulfettah
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
