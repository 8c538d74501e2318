id: izz-al-din-al-wafai
name:
  ar: عز الدين الوفائي
  en: Izz al-Din al-Wafa'i
  translit: ʻIzz al-Dīn al-Wafāʼī
died: 876
prominence: 2
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - عبد العزيز بن محمد
sources:
  - work: kahhala
    at: 5/261
    for:
      - name
      - died
  - work: hadiyya
    at: 1/583
    for:
      - name
      - died
review:
  status: model-labelled
