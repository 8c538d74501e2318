id: sarim-al-din-al-wazir
name:
  ar: صارم الدين الوزير
  en: Sarim al-Din al-Wazir
died: 914
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - إبراهيم بن محمد
ids:
  openiti: 0914SarimDinWaziri
sources:
  - work: kahhala
    at: 1/101
    for:
      - died
  - work: hadiyya
    at: 1/25
    for:
      - died
      - school
review:
  status: model-labelled
