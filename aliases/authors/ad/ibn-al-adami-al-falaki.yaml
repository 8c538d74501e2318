id: ibn-al-adami-al-falaki
name:
  ar: ابن الآدمي الفلكي
  en: Ibn al-Adami al-Falaki
  translit: Ibn al-Ādamī al-Falakī
prominence: 1
fields:
  - astronomer
aliases:
  full:
    - محمد بن الحسين بن حميد
sources:
  - work: kahhala
    at: 9/239
    for:
      - name
    says:
      died: alive before 308
  - work: hadiyya
    at: 2/26
    for:
      - name
    says:
      died: about 307
review:
  status: model-labelled
