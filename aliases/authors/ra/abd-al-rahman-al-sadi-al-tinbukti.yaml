id: abd-al-rahman-al-sadi-al-tinbukti
name:
  ar: عبد الرحمن السعدي التنبكتي
  en: Abd al-Rahman al-Sa'di al-Tinbukti
born: 1004
died: after 1065
prominence: 2
aliases:
  full:
    - عبد الرحمن بن عبد الله بن عمران
  nisba:
    - السعدي
    - التنبكتي
ids:
  tdv: sadi-abdurrahman-b-abdullah
sources:
  - work: kahhala
    at: 5/150
    for:
      - born
    says:
      died: 1066
  - work: tdv
    at: sadi-abdurrahman-b-abdullah
    for:
      - name
review:
  status: model-labelled
