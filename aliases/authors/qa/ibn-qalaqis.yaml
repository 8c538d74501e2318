id: ibn-qalaqis
name:
  ar: ابن قلاقس
  en: Ibn Qalaqis
  translit: Ibn Qalāqis
died: 567
prominence: 2
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - نصر الله بن عبد الله بن مخلوف
  kunya:
    - أبو الفتوح
  nisba:
    - اللخمي
    - الإسكندري
ids:
  tdv: ibn-kalakis
sources:
  - work: kahhala
    at: 13/97
    for:
      - name
      - died
  - work: hadiyya
    at: 2/492
    for:
      - name
      - died
  - work: tdv
    at: ibn-kalakis
    for:
      - name
      - died
review:
  status: model-labelled
