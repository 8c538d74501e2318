id: ali-ibn-yahya-al-munajjim
name:
  ar: علي بن يحيى المنجم
  en: Ali ibn Yahya al-Munajjim
  translit: ʻAlī ibn Yaḥyá al-Munajjim
died: 275
prominence: 2
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - علي بن يحيى بن أبي منصور
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/261
    for:
      - name
      - died
  - work: hadiyya
    at: 1/673
    for:
      - name
      - died
review:
  status: model-labelled
