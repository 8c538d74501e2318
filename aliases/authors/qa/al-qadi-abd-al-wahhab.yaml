id: al-qadi-abd-al-wahhab
name:
  ar: القاضي عبد الوهاب
  en: al-Qadi Abd al-Wahhab
  translit: al-Qāḍī ʻAbd al-Wahhāb
born: 362
died: 422
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - iraq
  - egypt
teachers:
  - ibn-al-qassar
  - ibn-al-jallab
  - al-baqillani
aliases:
  full:
    - عبد الوهاب بن علي بن نصر
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
    - المالكي
    - الثعلبي
    - التغلبي
ids:
  shamela: 1047
  openiti: 0422QadiCabdWahhabThaclabi
  wikidata: Q12224126
  tdv: kadi-abdulvehhab
sources:
  - work: kahhala
    at: 6/226
    for:
      - born
      - died
  - work: hadiyya
    at: 1/637
    for:
      - born
      - died
      - school
  - work: tdv
    at: kadi-abdulvehhab
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
