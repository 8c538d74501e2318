id: khalil-al-khudayri-al-rashidi
name:
  ar: خليل الخضيري الرشيدي
  en: Khalil al-Khudayri al-Rashidi
died: 1186
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - خليل بن محمد
  nisba:
    - الرشيدي
    - المصري
sources:
  - work: kahhala
    at: 4/127
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/355
    for:
      - name
      - died
      - school
review:
  status: model-labelled
