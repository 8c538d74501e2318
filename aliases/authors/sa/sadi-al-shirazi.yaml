id: sadi-al-shirazi
name:
  ar: سعدي الشيرازي
  en: Sa'di al-Shirazi
  translit: Saʻdī al-Shīrāzī
born: about 606
died: about 691
prominence: 5
fields:
  - poet
regions:
  - iran
aliases:
  known-as:
    - الشيخ سعدي
    - Saadi Shirazi
    - Saadi of Shiraz
  full:
    - مصلح بن عبد الله
  kunya:
    - أبو محمد
  laqab:
    - مصلح الدين
    - مشرف الدين
  nisba:
    - الشيرازي
ids:
  viaf: "100206721"
  tdv: sadi-i-sirazi
note: Persian poet and moralist of Shiraz.
sources:
  - work: kahhala
    at: 6/151
    for:
      - name
    says:
      died: 690
  - work: hadiyya
    at: 2/462
    for:
      - name
    says:
      died: 691
  - work: tdv
    at: sadi-i-sirazi
    for:
      - name
review:
  status: model-labelled
