id: abu-al-hasan-ibn-al-jundi
name:
  ar: أبو الحسن ابن الجندي
  en: Abu al-Hasan Ibn al-Jundi
  translit: Abū al-Ḥasan Ibn al-Jundī
died: 396
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  known-as:
    - ابن الجندي
  full:
    - أحمد بن محمد بن عمران
  nisba:
    - النهشلي
ids:
  openiti: 0396IbnJundi
sources:
  - work: kahhala
    at: 2/141
    for:
      - name
  - work: hadiyya
    at: 1/70
    for:
      - name
  - work: openiti
    at: 0396IbnJundi
    for:
      - name
      - died
review:
  status: model-labelled
