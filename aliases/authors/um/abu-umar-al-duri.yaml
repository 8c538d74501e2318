id: abu-umar-al-duri
name:
  ar: أبو عمر الدوري
  en: Abu Umar al-Duri
  translit: Abū ʻUmar al-Dūrī
died: 246
prominence: 3
fields:
  - reciter
regions:
  - iraq
aliases:
  known-as:
    - حفص الدوري
  full:
    - حفص بن عمر بن عبد العزيز بن صهبان
  kunya:
    - أبو عمر
  nisba:
    - الدوري
    - الأزدي
ids:
  shamela: 378
  openiti: 0246IbnCumarDuri
  tdv: duri
note: A canonical transmitter of the Qur'an readings of Abu Amr and al-Kisa'i.
sources:
  - work: kahhala
    at: 4/69
    for:
      - name
    says:
      died: 240
  - work: hadiyya
    at: 1/333
    says:
      died: 245
  - work: zirikli
    at: حفص بن عمر الدوري
    for:
      - name
      - died
  - work: taqrib
    at: "1416"
    for:
      - name
  - work: tdv
    at: duri
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
