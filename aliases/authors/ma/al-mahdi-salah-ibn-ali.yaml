id: al-mahdi-salah-ibn-ali
name:
  ar: المهدي صلاح بن علي
  en: al-Mahdi Salah ibn Ali
died: 849
prominence: 1
tradition: zaydi
fields:
  - grammarian
  - statesman
regions:
  - yemen
aliases:
  full:
    - صلاح بن علي بن محمد بن أبي القاسم
  nisba:
    - الحسني
    - اليمني
sources:
  - work: kahhala
    at: 5/21
    for:
      - name
      - died
  - work: hadiyya
    at: 1/427
    for:
      - name
      - died
review:
  status: model-labelled
