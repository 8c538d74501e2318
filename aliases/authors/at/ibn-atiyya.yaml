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
fields:
  - exegete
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
sources:
  - work: kahhala
    at: 5/93
    for:
      - name
      - born
      - school
    says:
      died: 541
  - work: hadiyya
    at: 1/502
    for:
      - name
      - school
    says:
      died: 546
  - work: zirikli
    at: ابن عطية
    for:
      - name
      - born
    says:
      died: 542
  - work: tdv
    at: ibn-atiyye-el-endelusi
    for:
      - name
    says:
      died: 541
review:
  status: model-labelled
