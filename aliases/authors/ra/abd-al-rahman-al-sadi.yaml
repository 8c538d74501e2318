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
note: Exegete and jurist of Unayza, teacher of Ibn Uthaymin; not the historian of Timbuktu.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
