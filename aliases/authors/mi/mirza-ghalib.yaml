id: mirza-ghalib
name:
  ar: ميرزا غالب
  en: Mirza Ghalib
  translit: Mīrzā Ghālib
born: 1212
died: 1285
prominence: 4
fields:
  - poet
regions:
  - south-asia
aliases:
  known-as:
    - أسد الله خان غالب
  full:
    - أسد الله بن عبد الله
  nisba:
    - الدهلوي
ids:
  tdv: galib-mirza-esedullah
note: Urdu and Persian poet of Delhi.
sources:
  - work: tdv
    at: galib-mirza-esedullah
    for:
      - name
review:
  status: model-labelled
