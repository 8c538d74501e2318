id: uthman-ibn-isa-al-balati
name:
  ar: عثمان بن عيسى البلطي
  en: Uthman ibn Isa al-Balati
  translit: ʻUthmān ibn ʻĪsá al-Balaṭī
died: 599
prominence: 2
fields:
  - grammarian
  - poet
regions:
  - egypt
aliases:
  full:
    - عثمان بن عيسى بن منصور
  kunya:
    - أبو الفتح
  laqab:
    - تاج الدين
  nisba:
    - الموصلي
ids:
  tdv: belati
sources:
  - work: kahhala
    at: 6/267
    for:
      - name
      - died
  - work: hadiyya
    at: 1/653
    for:
      - name
      - died
  - work: tdv
    at: belati
    for:
      - name
      - died
  - work: fihrist
    at: person_49148449603315690437
    for:
      - name
review:
  status: model-labelled
