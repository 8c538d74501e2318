id: usama-ibn-zayd
name:
  ar: أسامة بن زيد
  en: Usama ibn Zayd
  translit: Usāmah ibn Zayd
died: 54
prominence: 3
regions:
  - hijaz
aliases:
  full:
    - أسامة بن زيد بن حارثة
  nisba:
    - الكلبي
ids:
  tdv: usame-b-zeyd
sources:
  - work: taqrib
    at: "316"
    for:
      - name
      - died
  - work: tdv
    at: usame-b-zeyd
    for:
      - name
      - died
review:
  status: model-labelled
