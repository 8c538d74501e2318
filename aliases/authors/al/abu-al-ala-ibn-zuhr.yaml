id: abu-al-ala-ibn-zuhr
name:
  ar: أبو العلاء ابن زهر
  en: Abu al-Ala Ibn Zuhr
  translit: Abū al-ʻAlāʼ Ibn Zuhr
died: 525
prominence: 2
fields:
  - physician
regions:
  - andalus
aliases:
  known-as:
    - ابن زهر
  full:
    - زهر بن عبد الملك بن محمد
  nisba:
    - الإيادي
    - الإشبيلي
sources:
  - work: kahhala
    at: 4/185
    for:
      - name
      - died
  - work: hadiyya
    at: 1/375
    for:
      - name
      - died
  - work: fihrist
    at: person_81960132
    for:
      - name
review:
  status: model-labelled
