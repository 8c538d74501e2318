id: al-mahdi-muhammad-ibn-al-mutahhar
name:
  ar: المهدي محمد بن المطهر
  en: al-Mahdi Muhammad ibn al-Mutahhar
born: 690
died: 728
prominence: 2
school: zaydi
tradition: zaydi
fields:
  - jurist
  - statesman
regions:
  - yemen
aliases:
  full:
    - محمد بن المطهر بن يحيى بن المرتضى بن المطهر
  nisba:
    - الهاشمي
    - الحسني
sources:
  - work: kahhala
    at: 12/37
    for:
      - name
      - died
  - work: hadiyya
    at: 2/147
    for:
      - name
      - born
      - died
review:
  status: model-labelled
