id: mirza-ghalib
name:
  ar: ميرزا غالب
  en: Mirza Ghalib
  translit: Mīrzā Ghālib
born: 1212
died: 1285
prominence: 4
regions:
  - south-asia
aliases:
  known-as:
    - أسد الله خان غالب
  full:
    - أسد الله بن عبد الله
  nisba:
    - الدهلوي
note: Urdu and Persian poet of Delhi.
review:
  status: model-labelled
