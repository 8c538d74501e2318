id: ibn-azima
name:
  ar: ابن عظيمة
  en: Ibn Azima
  translit: Ibn ʻAẓīmah
died: 543 or 540
prominence: 2
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد الرحمن بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - العبدي
    - الإشبيلي
ids:
  tdv: ibn-azime
sources:
  - work: kahhala
    at: 10/152
    for:
      - name
    says:
      died: 543
  - work: hadiyya
    at: 2/89
    for:
      - name
    says:
      died: 540
  - work: tdv
    at: ibn-azime
    for:
      - name
    says:
      died: 543
review:
  status: model-labelled
