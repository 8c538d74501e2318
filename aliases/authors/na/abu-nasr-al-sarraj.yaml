id: abu-nasr-al-sarraj
name:
  ar: أبو نصر السراج
  en: Abu Nasr al-Sarraj
  translit: Abū Naṣr al-Sarrāj
died: 378
prominence: 3
tradition: sunni
regions:
  - khurasan
aliases:
  known-as:
    - السراج الطوسي
  full:
    - عبد الله بن علي
  kunya:
    - أبو نصر
  nisba:
    - السراج
    - الطوسي
  epithet:
    - طاووس الفقراء
ids:
  viaf: "101580853"
  tdv: serrac-ebu-nasr
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
