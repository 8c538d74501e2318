id: fakhr-al-din-ibn-makanis
name:
  ar: فخر الدين ابن مكانس
  en: Fakhr al-Din Ibn Makanis
born: 745
died: 794
prominence: 2
fields:
  - poet
  - statesman
regions:
  - egypt
aliases:
  known-as:
    - ابن مكانس
  full:
    - عبد الرحمن بن عبد الرزاق
  kunya:
    - أبو الفرج
  laqab:
    - فخر الدين
sources:
  - work: kahhala
    at: 5/143
    for:
      - name
      - born
      - died
review:
  status: model-labelled
