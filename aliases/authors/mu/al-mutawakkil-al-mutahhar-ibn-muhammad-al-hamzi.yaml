id: al-mutawakkil-al-mutahhar-ibn-muhammad-al-hamzi
name:
  ar: المتوكل المطهر بن محمد الحمزي
  en: al-Mutawakkil al-Mutahhar ibn Muhammad al-Hamzi
died: 879
prominence: 1
tradition: zaydi
fields:
  - statesman
  - poet
regions:
  - yemen
aliases:
  full:
    - المطهر بن محمد بن سليمان بن يحيى بن الحسين
  nisba:
    - الحسني
    - العلوي
    - الزيدي
sources:
  - work: kahhala
    at: 12/296
    for:
      - name
      - died
  - work: hadiyya
    at: 2/463
    for:
      - name
      - died
review:
  status: model-labelled
