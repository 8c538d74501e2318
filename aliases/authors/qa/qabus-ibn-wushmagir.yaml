id: qabus-ibn-wushmagir
name:
  ar: قابوس بن وشمكير
  en: Qabus ibn Wushmagir
  translit: Qābūs ibn Wushmagīr
died: 403
prominence: 2
fields:
  - statesman
  - litterateur
regions:
  - iran
aliases:
  full:
    - قابوس بن وشمكير بن زيار
  kunya:
    - أبو الحسن
  nisba:
    - الجيلي
ids:
  tdv: kabus-b-vesmgir
sources:
  - work: kahhala
    at: 8/91
    for:
      - name
      - died
  - work: hadiyya
    at: 1/825
    for:
      - name
      - died
  - work: tdv
    at: kabus-b-vesmgir
    for:
      - name
      - died
  - work: fihrist
    at: person_36800387
    for:
      - name
review:
  status: model-labelled
