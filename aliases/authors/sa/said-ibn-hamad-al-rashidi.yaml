id: said-ibn-hamad-al-rashidi
name:
  ar: سعيد بن حمد الراشدي
  en: Sa'id ibn Hamad al-Rashidi
died: 1314
prominence: 1
school: ibadi
tradition: ibadi
fields:
  - jurist
regions:
  - oman
aliases:
  full:
    - سعيد بن حمد بن عامر بن خلفان
  nisba:
    - الراشدي
sources:
  - work: kahhala
    at: 4/222
    for:
      - name
      - died
review:
  status: model-labelled
