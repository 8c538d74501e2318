id: ruwaym-ibn-ahmad
name:
  ar: رويم بن أحمد
  en: Ruwaym ibn Ahmad
  translit: Ruwaym ibn Aḥmad
died: 303
prominence: 2
fields:
  - sufi
regions:
  - iraq
aliases:
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
ids:
  tdv: ruveym-b-ahmed
sources:
  - work: kahhala
    at: 4/176
    for:
      - name
      - died
  - work: tdv
    at: ruveym-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled
