id: husayn-al-mujtahid-al-karaki
name:
  ar: حسين المجتهد الكركي
  en: Husayn al-Mujtahid al-Karaki
died: 1001
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - حسين بن حسن بن محمد
  nisba:
    - الموسوي
    - العاملي
    - الكركي
    - القزويني
sources:
  - work: kahhala
    at: 4/3
    for:
      - name
      - died
  - work: hadiyya
    at: 1/320
    for:
      - name
      - died
review:
  status: model-labelled
