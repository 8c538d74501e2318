id: ahmad-ibn-qasim-al-buni
name:
  ar: أحمد بن قاسم البوني
  en: Ahmad ibn Qasim al-Buni
  translit: Aḥmad ibn Qāsim al-Būnī
born: 1063
died: 1139
prominence: 2
school: maliki
fields:
  - traditionist
  - jurist
regions:
  - maghrib
aliases:
  full:
    - أحمد بن قاسم بن محمد
  kunya:
    - أبو العباس
  nisba:
    - التميمي
ids:
  tdv: buni-ahmed-b-kasim
sources:
  - work: kahhala
    at: 2/49
    for:
      - name
      - born
      - died
  - work: tdv
    at: buni-ahmed-b-kasim
    for:
      - name
      - died
review:
  status: model-labelled
