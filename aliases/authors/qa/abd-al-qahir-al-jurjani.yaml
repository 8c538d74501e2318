id: abd-al-qahir-al-jurjani
name:
  ar: عبد القاهر الجرجاني
  en: Abd al-Qahir al-Jurjani
  translit: ʻAbd al-Qāhir al-Jurjānī
died: 471
prominence: 4
school: shafii
tradition: sunni
regions:
  - iran
aliases:
  known-as:
    - الجرجاني
  full:
    - عبد القاهر بن عبد الرحمن بن محمد
  kunya:
    - أبو بكر
  nisba:
    - الجرجاني
    - النحوي
    - الشافعي
ids:
  shamela: 36
  openiti: 0471CabdQahirJurjani
  wikidata: Q3456753
  viaf: "9918029"
  tdv: abdulkahir-el-curcani
note: Grammarian of Jurjan and the principal theorist of Arabic rhetoric.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
