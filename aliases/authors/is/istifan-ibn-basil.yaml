id: istifan-ibn-basil
name:
  ar: اصطفن بن بسيل
  en: Istifan ibn Basil
  translit: Iṣṭifan ibn Basīl
died: 3rd century
prominence: 2
fields:
  - translator
regions:
  - iraq
sources:
  - work: openiti
    at: 0275IstifanIbnBasil
    for:
      - name
review:
  status: model-labelled
