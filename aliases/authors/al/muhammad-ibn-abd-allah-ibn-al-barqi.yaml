id: muhammad-ibn-abd-allah-ibn-al-barqi
name:
  ar: محمد بن عبد الله ابن البرقي
  en: Muhammad ibn Abd Allah Ibn al-Barqi
  translit: Muḥammad ibn ʻAbd Allāh Ibn al-Barqī
died: 249
prominence: 1
fields:
  - traditionist
regions:
  - egypt
aliases:
  known-as:
    - ابن البرقي
  full:
    - محمد بن عبد الله بن عبد الرحيم
  kunya:
    - أبو عبد الله
  nisba:
    - الزهري
    - المصري
ids:
  openiti: 0249IbnBarqiMuhammad
sources:
  - work: kahhala
    at: 10/224
    for:
      - name
      - died
  - work: hadiyya
    at: 2/15
    for:
      - name
      - died
  - work: openiti
    at: 0249IbnBarqiMuhammad
    for:
      - name
      - died
review:
  status: model-labelled
