id: abu-al-abbas-al-daghuli
name:
  ar: أبو العباس الدغولي
  en: Abu al-Abbas al-Daghuli
  translit: Abū al-ʻAbbās al-Daghūlī
died: 325
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - محمد بن عبد الرحمن
  nisba:
    - السرخسي
ids:
  tdv: deguli
sources:
  - work: kahhala
    at: 10/153
    for:
      - name
      - died
  - work: hadiyya
    at: 2/34
    for:
      - name
      - died
  - work: tdv
    at: deguli
    for:
      - name
      - died
review:
  status: model-labelled
