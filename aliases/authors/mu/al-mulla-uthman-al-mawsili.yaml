id: al-mulla-uthman-al-mawsili
name:
  ar: الملا عثمان الموصلي
  en: al-Mulla Uthman al-Mawsili
born: 1271
died: 1341
prominence: 2
fields:
  - musician
  - reciter
  - poet
regions:
  - iraq
aliases:
  known-as:
    - عثمان الموصلي
  full:
    - عثمان بن عبد الله بن فتحي
  nisba:
    - الموصلي
    - المولوي
sources:
  - work: kahhala
    at: 6/260
    for:
      - name
      - born
      - died
review:
  status: model-labelled
