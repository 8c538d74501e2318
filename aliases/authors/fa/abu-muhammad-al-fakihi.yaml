id: abu-muhammad-al-fakihi
name:
  ar: أبو محمد الفاكهي
  en: Abu Muhammad al-Fakihi
died: 353
prominence: 1
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن محمد بن العباس
  kunya:
    - أبو محمد
  nisba:
    - الفاكهي
    - المكي
ids:
  shamela: 1280
  openiti: 0353IbnMuhammadMakki
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
