id: ibn-muadh-al-juhani
name:
  ar: ابن معاذ الجهني
  en: Ibn Mu'adh al-Juhani
born: 379
died: about 442
prominence: 1
school: maliki
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - محمد بن يوسف بن أحمد بن معاذ
  kunya:
    - أبو عبد الله
  nisba:
    - الجهني
    - القرطبي
sources:
  - work: kahhala
    at: 12/122
    for:
      - name
      - born
      - school
    says:
      died: 442
  - work: hadiyya
    at: 2/70
    for:
      - name
      - died
      - school
review:
  status: model-labelled
