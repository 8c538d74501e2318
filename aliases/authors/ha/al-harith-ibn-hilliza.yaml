id: al-harith-ibn-hilliza
name:
  ar: الحارث بن حلزة
  en: al-Harith ibn Hilliza
  translit: al-Ḥārith ibn Ḥillizah
died: about 50 BH
prominence: 3
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - الحارث بن حلزة بن مكروه
  nisba:
    - اليشكري
ids:
  shamela: 3020
  tdv: haris-b-hillize
sources:
  - work: kahhala
    at: 3/175
    for:
      - name
      - died
  - work: tdv
    at: haris-b-hillize
    for:
      - name
review:
  status: model-labelled
