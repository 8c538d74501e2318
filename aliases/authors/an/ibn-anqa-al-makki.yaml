id: ibn-anqa-al-makki
name:
  ar: ابن عنقاء المكي
  en: Ibn Anqa al-Makki
died: about 1053
prominence: 1
school: shafii
fields:
  - grammarian
  - jurist
regions:
  - yemen
aliases:
  full:
    - محمد بن الخالص بن عنقاء
  nisba:
    - الحسيني
    - المكي
    - اليمني
sources:
  - work: kahhala
    at: 9/278
    for:
      - name
    says:
      died: 1053
  - work: hadiyya
    at: 2/281
    for:
      - name
    says:
      died: 1053
review:
  status: model-labelled
