id: rafiq-al-azm
name:
  ar: رفيق العظم
  en: Rafiq al-Azm
  translit: Rafīq al-ʻAẓm
died: 1343
prominence: 2
fields:
  - historian
regions:
  - syria
  - egypt
aliases:
  full:
    - رفيق بن محمود بن خليل
ids:
  openiti: 1343RafiqCazm
sources:
  - work: kahhala
    at: 4/170
    for:
      - name
      - died
  - work: openiti
    at: 1343RafiqCazm
    for:
      - name
      - died
review:
  status: model-labelled
