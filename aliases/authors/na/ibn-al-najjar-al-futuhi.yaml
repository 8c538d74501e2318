id: ibn-al-najjar-al-futuhi
name:
  ar: ابن النجار الفتوحي
  en: Ibn al-Najjar al-Futuhi
  translit: Ibn al-Najjār al-Futūḥī
born: 898
died: 972
prominence: 3
school: hanbali
tradition: sunni
regions:
  - egypt
aliases:
  known-as:
    - ابن النجار
    - الفتوحي
  full:
    - محمد بن أحمد بن عبد العزيز بن علي
  kunya:
    - أبو البقاء
  laqab:
    - تقي الدين
  nisba:
    - الفتوحي
    - المصري
    - الحنبلي
ids:
  shamela: 633
  openiti: 0972IbnAhmadIbnNajjarHanbali
  wikidata: Q25451844
  tdv: ibnun-neccar-el-futuhi
note: Hanbali jurist of Cairo, not the historian of Baghdad.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
