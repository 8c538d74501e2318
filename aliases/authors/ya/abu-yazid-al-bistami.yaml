id: abu-yazid-al-bistami
name:
  ar: أبو يزيد البسطامي
  en: Abu Yazid al-Bistami
  translit: Abū Yazīd al-Bisṭāmī
died: 261 or 234
prominence: 4
fields:
  - sufi
regions:
  - iran
aliases:
  known-as:
    - البسطامي
    - بايزيد البسطامي
  full:
    - طيفور بن عيسى
  kunya:
    - أبو يزيد
  nisba:
    - البسطامي
ids:
  viaf: "65340789"
  tdv: bayezid-i-bistami
note: Early Sufi of Bistam, known for his ecstatic sayings.
sources:
  - work: hadiyya
    at: 1/434
    for:
      - name
    says:
      died: 264
  - work: tdv
    at: bayezid-i-bistami
    says:
      died: 234
review:
  status: model-labelled
