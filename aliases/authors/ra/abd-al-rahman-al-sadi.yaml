id: abd-al-rahman-al-sadi
name:
  ar: عبد الرحمن السعدي
  en: Abd al-Rahman al-Sa'di
  translit: ʻAbd al-Raḥmān al-Saʻdī
born: 1307
died: 1376
prominence: 4
school: hanbali
tradition: sunni
theology: athari
fields:
  - exegete
  - jurist
regions:
  - najd
aliases:
  known-as:
    - السعدي
    - ابن سعدي
  full:
    - عبد الرحمن بن ناصر بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - السعدي
    - التميمي
    - الحنبلي
ids:
  shamela: 128
  openiti: 1376CabdRahmanSacdi
  tdv: sadi-abdurrahman-b-nasir
note: Exegete and jurist of Unayza, teacher of Ibn Uthaymin; not the historian of Timbuktu.
sources:
  - work: kahhala
    at: 13/396
    for:
      - name
      - born
      - died
  - work: tdv
    at: sadi-abdurrahman-b-nasir
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
