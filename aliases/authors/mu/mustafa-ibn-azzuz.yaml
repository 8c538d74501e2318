id: mustafa-ibn-azzuz
name:
  ar: مصطفى بن عزوز
  en: Mustafa ibn Azzuz
  translit: Muṣṭafá ibn ʻAzzūz
died: 1282
prominence: 2
school: maliki
fields:
  - sufi
regions:
  - ifriqiya
aliases:
  full:
    - مصطفى بن محمد بن عزوز
  nisba:
    - الحسني
    - الإدريسي
ids:
  tdv: ibn-azzuz-mustafa-b-muhammed
sources:
  - work: kahhala
    at: 12/280
    for:
      - name
      - died
  - work: hadiyya
    at: 2/458
    for:
      - name
      - died
  - work: tdv
    at: ibn-azzuz-mustafa-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
