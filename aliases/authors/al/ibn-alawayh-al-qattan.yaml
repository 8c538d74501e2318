id: ibn-alawayh-al-qattan
name:
  ar: ابن علويه القطان
  en: Ibn Alawayh al-Qattan
  translit: Ibn ʻAlawayh al-Qaṭṭān
died: 298
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - الحسن بن علي بن محمد
  kunya:
    - أبو محمد
ids:
  openiti: 0298IbnCalawayhQattan
sources:
  - work: openiti
    at: 0298IbnCalawayhQattan
    for:
      - name
      - died
review:
  status: model-labelled
