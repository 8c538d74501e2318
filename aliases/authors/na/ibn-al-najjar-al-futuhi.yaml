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
fields:
  - jurist
  - legal-theorist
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
  - work: kahhala
    at: 8/276
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/255
    for:
      - name
      - school
    says:
      died: about 985
  - work: tdv
    at: ibnun-neccar-el-futuhi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
