id: abu-ali-al-haddad
name:
  ar: أبو علي الحداد
  en: Abu Ali al-Haddad
  translit: Abū ʻAlī al-Ḥaddād
born: 419
died: 515
prominence: 2
fields:
  - traditionist
  - reciter
regions:
  - iran
aliases:
  full:
    - الحسن بن أحمد بن الحسن
  nisba:
    - الأصبهاني
ids:
  openiti: 0515AbuCaliHaddad
sources:
  - work: kahhala
    at: 3/198
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0515AbuCaliHaddad
    for:
      - name
      - died
review:
  status: model-labelled
