id: abd-al-rahman-khisali
name:
  ar: عبد الرحمن خصالي
  en: Abd al-Rahman Khisali
died: 1087
prominence: 1
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عبد الرحمن بن أيوب بن سليمان
  nisba:
    - الصاروخاني
    - الرومي
sources:
  - work: kahhala
    at: 5/127
    for:
      - name
      - died
  - work: hadiyya
    at: 1/550
    for:
      - name
      - died
review:
  status: model-labelled
