id: ibn-shuqayr-al-tanukhi
name:
  ar: ابن شقير التنوخي
  en: Ibn Shuqayr al-Tanukhi
  translit: Ibn Shuqayr al-Tanūkhī
died: 673 or 672
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - نصر الله بن عبد المنعم بن نصر الله
  kunya:
    - أبو الفتح
  laqab:
    - شرف الدين
sources:
  - work: kahhala
    at: 13/97
    for:
      - name
    says:
      died: 673
  - work: hadiyya
    at: 2/493
    for:
      - name
    says:
      died: 672
review:
  status: model-labelled
