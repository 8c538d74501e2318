id: muhammad-ibn-musa-al-khwarizmi
name:
  ar: محمد بن موسى الخوارزمي
  en: Muhammad ibn Musa al-Khwarizmi
  translit: Muḥammad ibn Mūsá al-Khuwārizmī
died: after 232
prominence: 5
fields:
  - mathematician
  - astronomer
regions:
  - iraq
aliases:
  known-as:
    - الخوارزمي
  full:
    - محمد بن موسى
  kunya:
    - أبو عبد الله
    - أبو جعفر
  nisba:
    - الخوارزمي
  exonym:
    - Algoritmi
    - Algorismus
    - Algorizmi
  regional:
    - Harezmi
ids:
  viaf: "84026875"
  tdv: harizmi-muhammed-b-musa
note: Mathematician, astronomer and geographer of Baghdad, a founder of algebra.
sources:
  - work: kahhala
    at: 12/63
    for:
      - name
    says:
      died: 235
  - work: hadiyya
    at: 2/9
    for:
      - name
    says:
      died: 205
  - work: tdv
    at: harizmi-muhammed-b-musa
    for:
      - name
review:
  status: model-labelled
