id: abu-nasr-al-sarraj
name:
  ar: أبو نصر السراج
  en: Abu Nasr al-Sarraj
  translit: Abū Naṣr al-Sarrāj
died: 378
prominence: 3
tradition: sunni
fields:
  - sufi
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
  - work: kahhala
    at: 6/89
    for:
      - name
      - died
  - work: hadiyya
    at: 1/447
    for:
      - name
      - died
  - work: tdv
    at: serrac-ebu-nasr
    for:
      - name
      - died
review:
  status: model-labelled
