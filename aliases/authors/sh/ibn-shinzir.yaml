id: ibn-shinzir
name:
  ar: ابن شنظير
  en: Ibn Shinzir
  translit: Ibn Shinẓīr
died: 402
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - إبراهيم بن محمد بن الحسين
  kunya:
    - أبو إسحاق
  nisba:
    - الطليطلي
sources:
  - work: kahhala
    at: 1/91
    for:
      - name
      - died
  - work: hadiyya
    at: 1/7
    for:
      - name
      - died
review:
  status: model-labelled
