id: ibn-abi-al-hubab
name:
  ar: ابن أبي الحباب
  en: Ibn Abi al-Hubab
died: about 400
prominence: 1
fields:
  - grammarian
  - philologist
regions:
  - andalus
aliases:
  full:
    - أحمد بن عبد العزيز بن فرج بن أبي الحباب
  kunya:
    - أبو عمر
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 1/276
    for:
      - name
    says:
      died: 401
  - work: hadiyya
    at: 1/71
    for:
      - name
    says:
      died: 401
review:
  status: model-labelled
