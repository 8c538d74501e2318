id: abd-al-qahir-al-jurjani
name:
  ar: عبد القاهر الجرجاني
  en: Abd al-Qahir al-Jurjani
  translit: ʻAbd al-Qāhir al-Jurjānī
died: 471
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - rhetorician
  - grammarian
  - litterateur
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
  - work: kahhala
    at: 5/310
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/606
    for:
      - school
    says:
      died: 474
  - work: tdv
    at: abdulkahir-el-curcani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
