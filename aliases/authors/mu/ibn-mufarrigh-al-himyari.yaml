id: ibn-mufarrigh-al-himyari
name:
  ar: ابن مفرغ الحميري
  en: Ibn Mufarrigh al-Himyari
died: 69
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - يزيد بن مفرغ
  full:
    - يزيد بن زياد بن ربيعة
  kunya:
    - أبو عثمان
ids:
  tdv: ibn-muferrig
sources:
  - work: tdv
    at: ibn-muferrig
    for:
      - name
      - died
review:
  status: model-labelled
