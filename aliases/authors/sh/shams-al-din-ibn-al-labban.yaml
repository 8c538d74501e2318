id: shams-al-din-ibn-al-labban
name:
  ar: شمس الدين ابن اللبان
  en: Shams al-Din Ibn al-Labban
  translit: Shams al-Dīn Ibn al-Labbān
died: 749
prominence: 2
school: shafii
fields:
  - exegete
  - sufi
regions:
  - egypt
aliases:
  known-as:
    - ابن اللبان
  full:
    - محمد بن أحمد بن عبد المؤمن
  kunya:
    - أبو عبد الله
  nisba:
    - الإسعردي
ids:
  tdv: ibnul-lebban
sources:
  - work: kahhala
    at: 8/286
    for:
      - name
      - died
  - work: hadiyya
    at: 2/155
    for:
      - name
      - died
  - work: tdv
    at: ibnul-lebban
    for:
      - name
      - died
review:
  status: model-labelled
