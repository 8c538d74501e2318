id: al-ajjaj
name:
  ar: العجاج
  en: al-Ajjaj
died: about 97
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - عبد الله بن رؤبة
  kunya:
    - أبو الشعثاء
  nisba:
    - التميمي
ids:
  tdv: accac
sources:
  - work: tdv
    at: accac
    for:
      - name
review:
  status: model-labelled
