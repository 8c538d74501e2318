id: khalid-ibn-khidash
name:
  ar: خالد بن خداش
  en: Khalid ibn Khidash
died: 223
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - خالد بن خداش بن عجلان
  kunya:
    - أبو الهيثم
  nisba:
    - البصري
sources:
  - work: kahhala
    at: 4/96
    for:
      - name
      - died
  - work: hadiyya
    at: 1/343
    for:
      - name
      - died
review:
  status: model-labelled
