id: al-ijli
name:
  ar: العجلي
  en: al-Ijli
  translit: al-ʻIjlī
born: 182
died: 261
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - iraq
  - maghrib
aliases:
  full:
    - أحمد بن عبد الله بن صالح
  kunya:
    - أبو الحسن
  nisba:
    - العجلي
    - الكوفي
ids:
  shamela: 359
  openiti: 0261AbuHasanCijli
  wikidata: Q16125547
  tdv: icli-ebul-hasan
sources:
  - work: kahhala
    at: 1/294
    for:
      - name
      - died
    says:
      born: 181
  - work: hadiyya
    at: 1/49
    for:
      - name
      - died
  - work: zirikli
    at: العجلي
    for:
      - name
      - died
    says:
      born: 181
  - work: tdv
    at: icli-ebul-hasan
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
