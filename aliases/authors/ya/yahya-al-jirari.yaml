id: yahya-al-jirari
name:
  ar: يحيى الجراري
  en: Yahya al-Jirari
died: about 1260
prominence: 1
fields:
  - traditionist
regions:
  - morocco
aliases:
  full:
    - يحيى بن عبد الله بن مسعود
  kunya:
    - أبو زكريا
  nisba:
    - البكري
    - السوسي
sources:
  - work: kahhala
    at: 13/209
    for:
      - name
    says:
      died: 1260
review:
  status: model-labelled
