id: ibn-tumart
name:
  ar: ابن تومرت
  en: Ibn Tumart
  translit: Ibn Tūmart
died: 524
prominence: 3
fields:
  - theologian
  - statesman
regions:
  - morocco
aliases:
  full:
    - محمد بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - المصمودي
ids:
  openiti: 0524IbnTumart
  tdv: ibn-tumert
sources:
  - work: kahhala
    at: 10/206
    for:
      - name
      - died
  - work: openiti
    at: 0524IbnTumart
    for:
      - name
      - died
  - work: tdv
    at: ibn-tumert
    for:
      - name
      - died
review:
  status: model-labelled
