id: yusuf-al-tahwai
name:
  ar: يوسف الطهوائي
  en: Yusuf al-Tahwa'i
died: about 1060
prominence: 1
school: maliki
fields:
  - theologian
regions:
  - egypt
aliases:
  full:
    - يوسف بن محمد بن أحمد
  nisba:
    - المغربي
    - الطهوائي
    - المصري
sources:
  - work: kahhala
    at: 13/328
    for:
      - name
      - school
    says:
      died: 1060
  - work: hadiyya
    at: 2/566
    for:
      - name
      - school
    says:
      died: 1060
review:
  status: model-labelled
