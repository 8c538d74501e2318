id: ibn-atiyya
name:
  ar: ابن عطية
  en: Ibn Atiyya
  translit: Ibn ʻAṭīyah
born: 481
died: 541 or 542
prominence: 4
school: maliki
tradition: sunni
regions:
  - andalus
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
  tdv: ibn-atiyye-el-endelusi
note: Exegete and judge from Granada.
review:
  status: model-labelled
