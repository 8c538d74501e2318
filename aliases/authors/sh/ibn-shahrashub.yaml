id: ibn-shahrashub
name:
  ar: ابن شهرآشوب
  en: Ibn Shahrashub
died: 588
prominence: 2
aliases:
  known-as:
    - ابن شهر آشوب
  full:
    - محمد بن علي بن شهرآشوب
  kunya:
    - أبو جعفر
  laqab:
    - رشيد الدين
  nisba:
    - المازندراني
    - السروي
ids:
  lc: n80031676
  tdv: ibn-sehrasub
sources:
  - work: kahhala
    at: 11/16
    for:
      - name
      - died
  - work: hadiyya
    at: 2/102
    for:
      - name
      - died
  - work: tdv
    at: ibn-sehrasub
    for:
      - name
      - died
review:
  status: model-labelled
