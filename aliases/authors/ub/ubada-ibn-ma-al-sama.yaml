id: ubada-ibn-ma-al-sama
name:
  ar: عبادة بن ماء السماء
  en: Ubada ibn Ma al-Sama
died: about 422
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  full:
    - عبادة بن عبد الله بن محمد بن عبادة
  kunya:
    - أبو بكر
  nisba:
    - الأنصاري
ids:
  tdv: ubade-b-maussema
sources:
  - work: tdv
    at: ubade-b-maussema
    for:
      - name
review:
  status: model-labelled
