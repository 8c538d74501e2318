id: ibn-atiyya
name:
  ar: ابن عطية
  en: Ibn Atiyya
died: 541 or 542
prominence: 4
aliases:
  full:
    - عبد الحق بن غالب بن عبد الرحمن
  kunya:
    - أبو محمد
  nisba:
    - الأندلسي
    - الغرناطي
    - المحاربي
    - المالكي
ids:
  shamela: 133
  openiti: 0541IbnCatiyyaAndalusi
  wikidata: Q5065223
review:
  status: model-labelled
