id: abu-al-abbas-al-uqlishi
name:
  ar: أبو العباس الأقليشي
  en: Abu al-Abbas al-Uqlishi
  translit: Abū al-ʻAbbās al-Uqlīshī
died: 550
prominence: 2
school: maliki
fields:
  - traditionist
  - sufi
regions:
  - andalus
aliases:
  known-as:
    - ابن الأقليشي
  full:
    - أحمد بن معد بن عيسى
  nisba:
    - التجيبي
ids:
  tdv: uklisi
sources:
  - work: kahhala
    at: 2/181
    for:
      - name
      - died
  - work: hadiyya
    at: 1/85
    for:
      - name
      - died
  - work: tdv
    at: uklisi
    for:
      - name
      - died
review:
  status: model-labelled
