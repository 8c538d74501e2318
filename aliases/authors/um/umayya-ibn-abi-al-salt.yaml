id: umayya-ibn-abi-al-salt
name:
  ar: أمية بن أبي الصلت
  en: Umayya ibn Abi al-Salt
  translit: Umayyah ibn Abī al-Ṣalt
died: about 5
prominence: 3
regions:
  - hijaz
aliases:
  nisba:
    - الثقفي
ids:
  tdv: umeyye-b-ebus-salt
review:
  status: model-labelled
