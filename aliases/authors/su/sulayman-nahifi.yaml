id: sulayman-nahifi
name:
  ar: سليمان نحيفي
  en: Sulayman Nahifi
  translit: Sulaymān Naḥīfī
died: 1151
prominence: 2
fields:
  - poet
  - translator
regions:
  - anatolia
aliases:
  full:
    - سليمان بن عبد الرحمن بن صالح
  regional:
    - Nahîfî
ids:
  tdv: nahifi
sources:
  - work: kahhala
    at: 4/265
    for:
      - name
      - died
  - work: hadiyya
    at: 1/404
    for:
      - name
      - died
  - work: tdv
    at: nahifi
    for:
      - name
      - died
review:
  status: model-labelled
