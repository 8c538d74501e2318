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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
