id: abd-al-rahman-ibn-abd-al-hakam
name:
  ar: عبد الرحمن بن عبد الحكم
  en: Abd al-Rahman ibn Abd al-Hakam
died: 257
prominence: 3
aliases:
  known-as:
    - ابن عبد الحكم
    - ابن عبد الحكم المؤرخ
  full:
    - عبد الرحمن بن عبد الله بن عبد الحكم
  kunya:
    - أبو القاسم
  nisba:
    - المصري
ids:
  shamela: 1733
  openiti: 0257IbnCabdHakam
  wikidata: Q798589
review:
  status: model-labelled
