id: abu-al-qasim-al-burzuli
name:
  ar: أبو القاسم البرزلي
  en: Abu al-Qasim al-Burzuli
  translit: Abū al-Qāsim al-Burzulī
died: 844
prominence: 3
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - أبو القاسم بن أحمد بن محمد
  nisba:
    - البلوي
    - القيرواني
ids:
  tdv: burzuli
sources:
  - work: kahhala
    at: 8/94
    for:
      - name
      - died
  - work: tdv
    at: burzuli
    for:
      - name
      - died
review:
  status: model-labelled
