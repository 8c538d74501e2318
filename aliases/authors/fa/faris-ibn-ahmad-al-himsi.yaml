id: faris-ibn-ahmad-al-himsi
name:
  ar: فارس بن أحمد الحمصي
  en: Faris ibn Ahmad al-Himsi
  translit: Fāris ibn Aḥmad al-Ḥimṣī
died: 401
prominence: 2
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - فارس بن أحمد بن موسى
  kunya:
    - أبو الفتح
sources:
  - work: kahhala
    at: 8/45
    for:
      - name
      - died
  - work: hadiyya
    at: 1/813
    for:
      - name
      - died
review:
  status: model-labelled
