id: al-suhayli
name:
  ar: السهيلي
  en: al-Suhayli
  translit: al-Suhaylī
born: 508
died: 581
prominence: 3
school: maliki
tradition: sunni
fields:
  - historian
  - grammarian
regions:
  - andalus
teachers:
  - abu-bakr-ibn-al-arabi
aliases:
  full:
    - عبد الرحمن بن عبد الله بن أحمد
  kunya:
    - أبو القاسم
    - أبو زيد
  nisba:
    - السهيلي
    - الخثعمي
    - الأندلسي
    - المالقي
ids:
  shamela: 394
  openiti: 0581AbuQasimSuhayli
  wikidata: Q4703267
  viaf: "90041432"
  tdv: suheyli-abdurrahman-b-abdullah
sources:
  - work: kahhala
    at: 5/147
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/520
    for:
      - name
      - born
      - died
  - work: zirikli
    at: السهيلي
    for:
      - name
      - born
      - died
  - work: tdv
    at: suheyli-abdurrahman-b-abdullah
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
