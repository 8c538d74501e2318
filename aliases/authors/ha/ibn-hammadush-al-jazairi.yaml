id: ibn-hammadush-al-jazairi
name:
  ar: ابن حمادوش الجزائري
  en: Ibn Hammadush al-Jaza'iri
  translit: Ibn Ḥammādūsh al-Jazāʼirī
died: about 1195
prominence: 2
fields:
  - traveller
  - physician
regions:
  - maghrib
aliases:
  full:
    - عبد الرزاق بن محمد
ids:
  tdv: ibn-hammadus
sources:
  - work: tdv
    at: ibn-hammadus
    for:
      - name
review:
  status: model-labelled
