id: al-sahib-ibn-abbad
name:
  ar: الصاحب بن عباد
  en: al-Sahib ibn Abbad
  translit: al-Ṣāḥib ibn ʻAbbād
born: 326
died: 385
prominence: 3
theology: mutazili
fields:
  - litterateur
  - statesman
regions:
  - iran
teachers:
  - ibn-faris
aliases:
  full:
    - إسماعيل بن عباد بن العباس
  kunya:
    - أبو القاسم
  laqab:
    - الصاحب
  nisba:
    - الطالقاني
  epithet:
    - كافي الكفاة
ids:
  shamela: 887
  openiti: 0385SahibIbnCabbadTalqani
  wikidata: Q7531254
  lc: n83017893
  tdv: sahib-b-abbad
sources:
  - work: hadiyya
    at: 1/209
    for:
      - name
      - born
      - died
  - work: tdv
    at: sahib-b-abbad
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
