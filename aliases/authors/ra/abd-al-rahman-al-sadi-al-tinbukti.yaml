id: abd-al-rahman-al-sadi-al-tinbukti
name:
  ar: عبد الرحمن السعدي التنبكتي
  en: Abd al-Rahman al-Sa'di al-Tinbukti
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
review:
  status: model-labelled
