id: al-sahib-ibn-abbad
name:
  ar: الصاحب بن عباد
  en: al-Sahib ibn Abbad
died: 385
prominence: 3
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
review:
  status: model-labelled
