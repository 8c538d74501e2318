id: sadr-al-din-ali-ibn-nasir-al-husayni
name:
  ar: صدر الدين علي بن ناصر الحسيني
  en: Sadr al-Din Ali ibn Nasir al-Husayni
died: after 590
prominence: 2
fields:
  - historian
aliases:
  known-as:
    - صدر الدين الحسيني
  full:
    - علي بن ناصر بن علي
  kunya:
    - أبو الحسن
ids:
  tdv: huseyni-ali-b-nasir
sources:
  - work: tdv
    at: huseyni-ali-b-nasir
    for:
      - name
review:
  status: model-labelled
