id: ibn-al-mawwaz
name:
  ar: ابن المواز
  en: Ibn al-Mawwaz
  translit: Ibn al-Mawwāz
born: 180
died: 269
prominence: 3
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - محمد بن المواز
  full:
    - محمد بن إبراهيم بن زياد
  kunya:
    - أبو عبد الله
  nisba:
    - الإسكندري
ids:
  tdv: ibnul-mevvaz
sources:
  - work: kahhala
    at: 8/200
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-mevvaz
    for:
      - name
      - died
review:
  status: model-labelled
