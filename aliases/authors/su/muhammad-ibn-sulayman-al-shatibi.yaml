id: muhammad-ibn-sulayman-al-shatibi
name:
  ar: محمد بن سليمان الشاطبي
  en: Muhammad ibn Sulayman al-Shatibi
  translit: Muḥammad ibn Sulaymān al-Shāṭibī
born: 585
died: 672
prominence: 2
fields:
  - reciter
  - traditionist
regions:
  - egypt
aliases:
  full:
    - محمد بن سليمان بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - المعافري
ids:
  tdv: satibi-muhammed-b-suleyman
sources:
  - work: kahhala
    at: 10/55
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/129
    for:
      - name
      - died
  - work: tdv
    at: satibi-muhammed-b-suleyman
    for:
      - name
      - born
      - died
review:
  status: model-labelled
