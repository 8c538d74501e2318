id: sulayman-al-sahrashti
name:
  ar: سليمان الصهرشتي
  en: Sulayman al-Sahrashti
died: 5th century
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
aliases:
  full:
    - سليمان بن الحسن
  nisba:
    - الصهرشتي
sources:
  - work: kahhala
    at: 4/258
    for:
      - name
    says:
      died: alive before 460
  - work: hadiyya
    at: 1/397
    for:
      - name
review:
  status: model-labelled
