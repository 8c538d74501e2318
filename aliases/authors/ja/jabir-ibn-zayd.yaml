id: jabir-ibn-zayd
name:
  ar: جابر بن زيد
  en: Jabir ibn Zayd
  translit: Jābir ibn Zayd
died: 93
prominence: 3
regions:
  - iraq
teachers:
  - ibn-abbas
aliases:
  kunya:
    - أبو الشعثاء
  nisba:
    - الأزدي
ids:
  tdv: cabir-b-zeyd
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
