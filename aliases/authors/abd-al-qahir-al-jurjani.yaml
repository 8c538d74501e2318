id: abd-al-qahir-al-jurjani
name:
  ar: عبد القاهر الجرجاني
  en: Abd al-Qahir al-Jurjani
died: 471
prominence: 4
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
review:
  status: model-labelled
