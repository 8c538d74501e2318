id: al-sultan-muhammad-ibn-abd-allah-al-alawi
name:
  ar: السلطان محمد بن عبد الله العلوي
  en: al-Sultan Muhammad ibn Abd Allah al-Alawi
  translit: al-Sulṭān Muḥammad ibn ʻAbd Allāh al-ʻAlawī
born: 1134
died: 1204
prominence: 2
fields:
  - statesman
  - traditionist
regions:
  - morocco
aliases:
  full:
    - محمد بن عبد الله بن إسماعيل
  nisba:
    - الحسني
ids:
  tdv: mevlay-muhammed-iii
sources:
  - work: kahhala
    at: 10/200
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/347
    for:
      - name
      - died
  - work: tdv
    at: mevlay-muhammed-iii
    for:
      - name
      - died
review:
  status: model-labelled
