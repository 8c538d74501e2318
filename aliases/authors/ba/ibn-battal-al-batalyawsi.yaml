id: ibn-battal-al-batalyawsi
name:
  ar: ابن بطال البطليوسي
  en: Ibn Battal al-Batalyawsi
  translit: Ibn Baṭṭāl al-Baṭalyawsī
died: 402 or 404
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  known-as:
    - ابن بطال
  full:
    - سليمان بن محمد بن بطال
  kunya:
    - أبو أيوب
ids:
  tdv: ibn-battal-el-batalyevsi
sources:
  - work: kahhala
    at: 4/256
    for:
      - name
    says:
      died: 402
  - work: kahhala
    at: 4/273
    for:
      - name
    says:
      died: 404
  - work: hadiyya
    at: 1/396
    for:
      - name
    says:
      died: 404
  - work: tdv
    at: ibn-battal-el-batalyevsi
    for:
      - name
    says:
      died: 402
review:
  status: model-labelled
