id: mirza-ghalib
name:
  ar: ميرزا غالب
  en: Mirza Ghalib
died: 1285
prominence: 4
aliases:
  known-as:
    - أسد الله خان غالب
  full:
    - أسد الله بن عبد الله
  nisba:
    - الدهلوي
review:
  status: model-labelled
