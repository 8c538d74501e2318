id: muhammad-ibn-musa-al-khwarizmi
name:
  ar: محمد بن موسى الخوارزمي
  en: Muhammad ibn Musa al-Khwarizmi
  translit: Muḥammad ibn Mūsá al-Khuwārizmī
died: after 232
prominence: 5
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
  tdv: harizmi-muhammed-b-musa
note: Mathematician, astronomer and geographer of Baghdad, a founder of algebra.
review:
  status: model-labelled
