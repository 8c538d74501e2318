id: jabir-ibn-hayyan
name:
  ar: جابر بن حيان
  en: Jabir ibn Hayyan
  translit: Jābir ibn Ḥayyān
died: about 200
prominence: 5
fields:
  - alchemist
regions:
  - iraq
aliases:
  full:
    - جابر بن حيان بن عبد الله
  kunya:
    - أبو موسى
  nisba:
    - الأزدي
    - الكوفي
  exonym:
    - Geber
ids:
  tdv: cabir-b-hayyan
note: Alchemist to whom a large body of writings is ascribed, known in Latin as Geber.
sources:
  - work: kahhala
    at: 3/105
    for:
      - name
    says:
      died: 198
  - work: tdv
    at: cabir-b-hayyan
    for:
      - name
review:
  status: model-labelled
