id: abu-ali-al-sadafi
name:
  ar: أبو علي الصدفي
  en: Abu Ali al-Sadafi
  translit: Abū ʻAlī al-Ṣadafī
born: 454
died: 514
prominence: 2
school: maliki
fields:
  - traditionist
regions:
  - andalus
aliases:
  known-as:
    - ابن سكرة
  full:
    - الحسين بن محمد بن فيره
  nisba:
    - السرقسطي
ids:
  tdv: ebu-ali-es-sadefi
sources:
  - work: kahhala
    at: 4/56
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/311
    for:
      - name
      - died
  - work: tdv
    at: ebu-ali-es-sadefi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
