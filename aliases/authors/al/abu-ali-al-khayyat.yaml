id: abu-ali-al-khayyat
name:
  ar: أبو علي الخياط
  en: Abu Ali al-Khayyat
  translit: Abū ʻAlī al-Khayyāṭ
died: about 220
prominence: 2
fields:
  - astronomer
aliases:
  full:
    - يحيى بن غالب
ids:
  tdv: hayyat-yahya-b-galib
sources:
  - work: tdv
    at: hayyat-yahya-b-galib
    for:
      - name
review:
  status: model-labelled
