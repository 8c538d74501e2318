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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
