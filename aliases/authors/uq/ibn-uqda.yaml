id: ibn-uqda
name:
  ar: ابن عقدة
  en: Ibn Uqda
  translit: Ibn ʻUqdah
died: 332 or 333
prominence: 3
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن سعيد
  kunya:
    - أبو العباس
  nisba:
    - الكوفي
ids:
  openiti: 0333IbnCuqdahKufi
  tdv: ibn-ukde
sources:
  - work: kahhala
    at: 2/106
    for:
      - name
    says:
      died: 332
  - work: hadiyya
    at: 1/60
    for:
      - name
    says:
      died: 333
  - work: tdv
    at: ibn-ukde
    for:
      - name
    says:
      died: 332
  - work: openiti
    at: 0333IbnCuqdahKufi
    for:
      - name
    says:
      died: 333
review:
  status: model-labelled
