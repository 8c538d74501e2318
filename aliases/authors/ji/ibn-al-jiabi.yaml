id: ibn-al-jiabi
name:
  ar: ابن الجعابي
  en: Ibn al-Ji'abi
  translit: Ibn al-Jiʻābī
died: 355
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن عمر بن محمد
  kunya:
    - أبو بكر
  nisba:
    - التميمي
    - البغدادي
ids:
  tdv: ibnul-ciabi
sources:
  - work: kahhala
    at: 11/92
    for:
      - name
      - died
  - work: hadiyya
    at: 2/45
    for:
      - name
      - died
  - work: tdv
    at: ibnul-ciabi
    for:
      - name
      - died
review:
  status: model-labelled
