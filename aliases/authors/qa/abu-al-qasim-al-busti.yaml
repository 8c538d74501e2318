id: abu-al-qasim-al-busti
name:
  ar: أبو القاسم البستي
  en: Abu al-Qasim al-Busti
  translit: Abū al-Qāsim al-Bustī
died: about 420
prominence: 2
tradition: zaydi
fields:
  - theologian
regions:
  - iran
aliases:
  full:
    - إسماعيل بن أحمد
ids:
  openiti: 0420AbuQasimBusti
  tdv: busti-ebul-kasim
sources:
  - work: openiti
    at: 0420AbuQasimBusti
    for:
      - name
  - work: tdv
    at: busti-ebul-kasim
    for:
      - name
review:
  status: model-labelled
