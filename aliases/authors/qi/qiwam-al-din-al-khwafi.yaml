id: qiwam-al-din-al-khwafi
name:
  ar: قوام الدين الخوافي
  en: Qiwam al-Din al-Khwafi
born: 734
died: about 820
prominence: 1
fields:
  - sufi
regions:
  - khurasan
aliases:
  full:
    - نصر الله بن عبد الله
  laqab:
    - قوام الدين
  nisba:
    - الخوافي
sources:
  - work: kahhala
    at: 13/96
    for:
      - name
      - born
    says:
      died: 820
  - work: hadiyya
    at: 2/493
    for:
      - name
    says:
      died: 820
review:
  status: model-labelled
