id: al-darimi
name:
  ar: الدارمي
  en: al-Darimi
died: 255
prominence: 4
aliases:
  full:
    - عبد الله بن عبد الرحمن بن الفضل بن بهرام
  kunya:
    - أبو محمد
  nisba:
    - الدارمي
    - السمرقندي
    - التميمي
ids:
  shamela: 224
  openiti: 0255CabdAllahDarimi
  wikidata: Q3012690
review:
  status: model-labelled
