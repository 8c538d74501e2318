id: ibn-tazadh
name:
  ar: ابن طازاذ
  en: Ibn Tazadh
died: 4th century
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - وهب بن إبراهيم
  kunya:
    - أبو سعيد
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 13/173
    for:
      - name
    says:
      died: 360
  - work: hadiyya
    at: 2/502
    for:
      - name
    says:
      died: about 360
review:
  status: model-labelled
