id: muhammad-ibn-ridwan-al-wadi-ashi
name:
  ar: محمد بن رضوان الوادي آشي
  en: Muhammad ibn Ridwan al-Wadi Ashi
  translit: Muḥammad ibn Riḍwān al-Wādī Āshī
died: 657
prominence: 1
fields:
  - philologist
regions:
  - andalus
aliases:
  full:
    - محمد بن رضوان بن محمد
  kunya:
    - أبو يحيى
  nisba:
    - النميري
sources:
  - work: kahhala
    at: 9/318
    for:
      - name
      - died
  - work: hadiyya
    at: 2/126
    for:
      - name
      - died
review:
  status: model-labelled
