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
sources:
  - work: taqrib
    at: "2477"
    for:
      - name
  - work: tdv
    at: selman-i-farisi
    for:
      - name
review:
  status: model-labelled
