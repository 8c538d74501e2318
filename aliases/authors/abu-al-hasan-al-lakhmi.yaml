id: abu-al-hasan-al-lakhmi
name:
  ar: أبو الحسن اللخمي
  en: Abu al-Hasan al-Lakhmi
died: 478
prominence: 3
aliases:
  known-as:
    - اللخمي
  full:
    - علي بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - اللخمي
    - الربعي
    - القيرواني
    - المالكي
ids:
  shamela: 2756
  openiti: 0478AbuHasanLakhmi
  wikidata: Q12200950
review:
  status: model-labelled
