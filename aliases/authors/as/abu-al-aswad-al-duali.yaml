id: abu-al-aswad-al-duali
name:
  ar: أبو الأسود الدؤلي
  en: Abu al-Aswad al-Du'ali
  translit: Abū al-Aswad al-Duʼalī
died: 69
prominence: 3
fields:
  - grammarian
  - poet
regions:
  - iraq
teachers:
  - ali-ibn-abi-talib
aliases:
  full:
    - ظالم بن عمرو بن سفيان
  kunya:
    - أبو الأسود
  nisba:
    - الدؤلي
    - الكناني
ids:
  tdv: ebul-esved-ed-dueli
sources:
  - work: kahhala
    at: 5/47
    for:
      - name
  - work: hadiyya
    at: 1/434
    for:
      - died
  - work: tdv
    at: ebul-esved-ed-dueli
    for:
      - name
      - died
review:
  status: model-labelled
