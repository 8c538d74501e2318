id: ibn-battal
name:
  ar: ابن بطال
  en: Ibn Battal
  translit: Ibn Baṭṭāl
died: 449
prominence: 3
school: maliki
tradition: sunni
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - علي بن خلف بن عبد الملك
  kunya:
    - أبو الحسن
  nisba:
    - القرطبي
    - البكري
    - المالكي
ids:
  shamela: 422
  openiti: 0449IbnBattalQurtubi
  wikidata: Q22684461
  tdv: ibn-battal-el-kurtubi
sources:
  - work: kahhala
    at: 7/87
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-battal-el-kurtubi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
