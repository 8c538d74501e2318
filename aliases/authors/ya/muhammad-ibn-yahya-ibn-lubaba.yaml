id: muhammad-ibn-yahya-ibn-lubaba
name:
  ar: محمد بن يحيى بن لبابة
  en: Muhammad ibn Yahya ibn Lubaba
  translit: Muḥammad ibn Yaḥyá ibn Lubābah
died: 330
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  known-as:
    - ابن لبابة
  full:
    - محمد بن يحيى بن عمر بن لبابة
  kunya:
    - أبو عبد الله
  nisba:
    - القرطبي
ids:
  tdv: ibn-lubabe
sources:
  - work: kahhala
    at: 12/107
    for:
      - name
      - died
  - work: hadiyya
    at: 2/36
    for:
      - name
      - died
  - work: tdv
    at: ibn-lubabe
    for:
      - name
      - died
review:
  status: model-labelled
