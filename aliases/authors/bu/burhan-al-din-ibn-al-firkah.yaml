id: burhan-al-din-ibn-al-firkah
name:
  ar: برهان الدين ابن الفركاح
  en: Burhan al-Din Ibn al-Firkah
  translit: Burhān al-Dīn Ibn al-Firkāḥ
born: 660
died: 729
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - ابن الفركاح
  full:
    - إبراهيم بن عبد الرحمن بن إبراهيم
  kunya:
    - أبو إسحاق
  nisba:
    - الفزاري
ids:
  tdv: fezari-ibrahim-b-abdurrahman
sources:
  - work: kahhala
    at: 1/43
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/14
    for:
      - name
      - died
  - work: tdv
    at: fezari-ibrahim-b-abdurrahman
    for:
      - name
      - died
  - work: fihrist
    at: person_90055949
    for:
      - name
review:
  status: model-labelled
