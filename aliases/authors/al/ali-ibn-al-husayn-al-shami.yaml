id: ali-ibn-al-husayn-al-shami
name:
  ar: علي بن الحسين الشامي
  en: Ali ibn al-Husayn al-Shami
born: 1033
died: 1120
prominence: 1
tradition: zaydi
fields:
  - theologian
regions:
  - yemen
aliases:
  full:
    - علي بن الحسين بن عز الدين بن الحسن بن محمد
  nisba:
    - الحسني
    - اليمني
    - الشامي
sources:
  - work: kahhala
    at: 7/74
    for:
      - name
      - born
      - died
review:
  status: model-labelled
