id: al-ramahurmuzi
name:
  ar: الرامهرمزي
  en: al-Ramahurmuzi
  translit: al-Rāmahurmuzī
born: about 265
died: about 360
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - iran
aliases:
  known-as:
    - ابن خلاد الرامهرمزي
  full:
    - الحسن بن عبد الرحمن بن خلاد
  kunya:
    - أبو محمد
  nisba:
    - الرامهرمزي
    - الفارسي
ids:
  shamela: 283
  openiti: 0360Ramhurmuzi
  wikidata: Q7288767
  tdv: ramhurmuzi
sources:
  - work: kahhala
    at: 3/235
    for:
      - name
      - died
  - work: hadiyya
    at: 1/270
    for:
      - name
    says:
      died: 360
  - work: zirikli
    at: ابن خلاد
    for:
      - name
      - died
  - work: tdv
    at: ramhurmuzi
    for:
      - name
review:
  status: model-labelled
