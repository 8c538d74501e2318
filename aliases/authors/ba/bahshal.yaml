id: bahshal
name:
  ar: بحشل
  en: Bahshal
died: 292
prominence: 2
regions:
  - iraq
aliases:
  full:
    - أسلم بن سهل
  kunya:
    - أبو الحسن
  nisba:
    - الواسطي
    - الرزاز
ids:
  shamela: 1940
  openiti: 0292Bahshal
  tdv: bahsel
sources:
  - work: kahhala
    at: 2/253
    for:
      - died
  - work: zirikli
    at: بحشل
    for:
      - name
      - died
  - work: tdv
    at: bahsel
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
