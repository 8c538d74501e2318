id: jabir-ibn-zayd
name:
  ar: جابر بن زيد
  en: Jabir ibn Zayd
  translit: Jābir ibn Zayd
died: 93
prominence: 3
fields:
  - jurist
  - traditionist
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
  - work: taqrib
    at: "865"
    for:
      - name
  - work: tdv
    at: cabir-b-zeyd
    for:
      - name
      - died
review:
  status: model-labelled
