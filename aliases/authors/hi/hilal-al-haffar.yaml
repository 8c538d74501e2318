id: hilal-al-haffar
name:
  ar: هلال الحفار
  en: Hilal al-Haffar
  translit: Hilāl al-Ḥaffār
died: 414
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - هلال بن محمد بن جعفر
  kunya:
    - أبو الفتح
  nisba:
    - البغدادي
ids:
  openiti: 0414HilalHaffar
sources:
  - work: kahhala
    at: 13/151
    for:
      - name
      - died
  - work: hadiyya
    at: 2/510
    for:
      - name
      - died
  - work: openiti
    at: 0414HilalHaffar
    for:
      - name
      - died
review:
  status: model-labelled
