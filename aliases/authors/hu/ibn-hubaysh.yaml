id: ibn-hubaysh
name:
  ar: ابن حبيش
  en: Ibn Hubaysh
  translit: Ibn Ḥubaysh
died: 584
prominence: 2
fields:
  - traditionist
  - historian
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن محمد
  kunya:
    - أبو القاسم
  nisba:
    - الأنصاري
ids:
  tdv: ibn-hubeys
sources:
  - work: kahhala
    at: 5/182
    for:
      - name
      - died
  - work: tdv
    at: ibn-hubeys
    for:
      - name
      - died
review:
  status: model-labelled
