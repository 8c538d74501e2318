id: yusuf-al-safti
name:
  ar: يوسف الصفتي
  en: Yusuf al-Safti
died: after 1193
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  nisba:
    - الصفتي
    - المصري
sources:
  - work: kahhala
    at: 13/274
    for:
      - name
      - school
    says:
      died: 1193
  - work: hadiyya
    at: 2/569
    for:
      - name
      - died
      - school
review:
  status: model-labelled
