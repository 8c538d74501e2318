id: salman-al-farisi
name:
  ar: سلمان الفارسي
  en: Salman al-Farisi
  translit: Salmān al-Fārisī
died: about 36
prominence: 4
regions:
  - hijaz
  - iraq
aliases:
  kunya:
    - أبو عبد الله
ids:
  tdv: selman-i-farisi
review:
  status: model-labelled
