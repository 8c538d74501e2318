id: ibn-abi-dhib
name:
  ar: ابن أبي ذئب
  en: Ibn Abi Dhi'b
  translit: Ibn Abī Dhiʼb
died: 159
prominence: 2
fields:
  - jurist
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - محمد بن عبد الرحمن بن المغيرة
  kunya:
    - أبو الحارث
  nisba:
    - القرشي
    - المدني
ids:
  tdv: ibn-ebu-zib
sources:
  - work: kahhala
    at: 10/157
    for:
      - name
      - died
  - work: hadiyya
    at: 2/7
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-zib
    for:
      - name
      - died
review:
  status: model-labelled
