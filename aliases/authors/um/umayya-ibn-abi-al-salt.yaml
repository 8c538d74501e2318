id: umayya-ibn-abi-al-salt
name:
  ar: أمية بن أبي الصلت
  en: Umayya ibn Abi al-Salt
  translit: Umayyah ibn Abī al-Ṣalt
died: about 5
prominence: 3
fields:
  - poet
regions:
  - hijaz
aliases:
  nisba:
    - الثقفي
ids:
  tdv: umeyye-b-ebus-salt
sources:
  - work: tdv
    at: umeyye-b-ebus-salt
    for:
      - name
review:
  status: model-labelled
