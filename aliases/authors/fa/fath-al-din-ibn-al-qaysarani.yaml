id: fath-al-din-ibn-al-qaysarani
name:
  ar: فتح الدين ابن القيسراني
  en: Fath al-Din Ibn al-Qaysarani
  translit: Fatḥ al-Dīn Ibn al-Qaysarānī
died: 703
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - عبد الله بن محمد بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - المخزومي
sources:
  - work: kahhala
    at: 6/108
    for:
      - name
      - died
  - work: kahhala
    at: 6/140
    for:
      - name
      - died
  - work: hadiyya
    at: 1/464
    for:
      - name
      - died
review:
  status: model-labelled
