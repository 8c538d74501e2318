id: ibn-al-hajj-al-abdari
name:
  ar: ابن الحاج العبدري
  en: Ibn al-Hajj al-Abdari
died: 737
prominence: 3
aliases:
  known-as:
    - ابن الحاج
  full:
    - محمد بن محمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - العبدري
    - الفاسي
    - المالكي
ids:
  shamela: 654
  openiti: 0737IbnMuhammadIbnHajjFasi
review:
  status: model-labelled
