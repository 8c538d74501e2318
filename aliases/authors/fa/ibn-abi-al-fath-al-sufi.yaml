id: ibn-abi-al-fath-al-sufi
name:
  ar: ابن أبي الفتح الصوفي
  en: Ibn Abi al-Fath al-Sufi
  translit: Ibn Abī al-Fatḥ al-Ṣūfī
prominence: 2
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن عيسى
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - القاهري
ids:
  tdv: muhammed-b-ebul-feth
sources:
  - work: tdv
    at: muhammed-b-ebul-feth
    for:
      - name
review:
  status: model-labelled
