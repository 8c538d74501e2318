id: sharaf-al-din-ibn-ayyub-al-ansari
name:
  ar: شرف الدين ابن أيوب الأنصاري
  en: Sharaf al-Din Ibn Ayyub al-Ansari
died: about 1000
prominence: 1
school: shafii
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - موسى بن يوسف بن أحمد
  kunya:
    - أبو أيوب
  laqab:
    - شرف الدين
  nisba:
    - الأيوبي
    - الأنصاري
    - النعماني
    - الدمشقي
sources:
  - work: kahhala
    at: 13/50
    for:
      - name
      - school
    says:
      died: 1000
  - work: hadiyya
    at: 2/481
    for:
      - name
      - school
    says:
      died: 999
review:
  status: model-labelled
