id: dawud-ibn-muhammad-al-udani
name:
  ar: داود بن محمد الأودني
  en: Dawud ibn Muhammad al-Udani
  translit: Dāwūd ibn Muḥammad al-Ūdanī
died: about 320
prominence: 1
school: hanafi
fields:
  - traditionist
aliases:
  full:
    - داود بن محمد بن موسى
  kunya:
    - أبو سليمان
sources:
  - work: kahhala
    at: 4/142
    for:
      - name
      - died
  - work: hadiyya
    at: 1/359
    for:
      - name
    says:
      died: 320
review:
  status: model-labelled
