id: al-hasan-ibn-al-husayn-ibn-al-qasim
name:
  ar: الحسن بن الحسين بن القاسم
  en: al-Hasan ibn al-Husayn ibn al-Qasim
born: 1044
died: 1114
prominence: 1
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - الحسن بن الحسين بن القاسم بن محمد بن علي
  nisba:
    - الحسني
    - الصنعاني
sources:
  - work: kahhala
    at: 3/219
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/296
    for:
      - name
      - died
review:
  status: model-labelled
