id: zaida-ibn-qudama
name:
  ar: زائدة بن قدامة
  en: Za'ida ibn Qudama
  translit: Zāʼidah ibn Qudāmah
died: 161
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  kunya:
    - أبو الصلت
  nisba:
    - الثقفي
    - الكوفي
ids:
  tdv: zaide-b-kudame
sources:
  - work: kahhala
    at: 4/179
    for:
      - name
      - died
  - work: hadiyya
    at: 1/372
    for:
      - name
      - died
  - work: tdv
    at: zaide-b-kudame
    for:
      - name
      - died
review:
  status: model-labelled
