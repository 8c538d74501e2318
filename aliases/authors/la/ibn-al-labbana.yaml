id: ibn-al-labbana
name:
  ar: ابن اللبانة
  en: Ibn al-Labbana
  translit: Ibn al-Labbānah
died: 507
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  full:
    - محمد بن عيسى بن محمد
  kunya:
    - أبو بكر
  nisba:
    - اللخمي
    - الداني
ids:
  tdv: ibnul-lebbane
sources:
  - work: kahhala
    at: 11/108
    for:
      - name
      - died
  - work: hadiyya
    at: 2/83
    for:
      - name
      - died
  - work: tdv
    at: ibnul-lebbane
    for:
      - name
      - died
review:
  status: model-labelled
