id: hasan-ibn-ayyub-al-haddad
name:
  ar: حسن بن أيوب الحداد
  en: Hasan ibn Ayyub al-Haddad
born: 338
died: 425
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - حسن بن أيوب بن محمد بن أيوب
  nisba:
    - الأنصاري
    - القرطبي
sources:
  - work: kahhala
    at: 3/208
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/274
    for:
      - name
      - died
      - school
review:
  status: model-labelled
