id: razin-ibn-muawiya-al-abdari
name:
  ar: رزين بن معاوية العبدري
  en: Razin ibn Mu'awiya al-Abdari
died: 535
prominence: 2
school: maliki
fields:
  - traditionist
regions:
  - andalus
  - hijaz
aliases:
  known-as:
    - رزين السرقسطي
    - رزين العبدري
  full:
    - رزين بن معاوية بن عمار
  kunya:
    - أبو الحسن
  nisba:
    - العبدري
    - الأندلسي
    - السرقسطي
sources:
  - work: kahhala
    at: 4/155
    for:
      - name
      - died
review:
  status: model-labelled
