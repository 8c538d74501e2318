id: al-murtada-muhammad-ibn-al-hadi
name:
  ar: المرتضى محمد بن الهادي
  en: al-Murtada Muhammad ibn al-Hadi
born: 278
died: 310
prominence: 2
school: zaydi
tradition: zaydi
fields:
  - jurist
  - theologian
regions:
  - yemen
aliases:
  full:
    - محمد بن يحيى بن الحسين بن القاسم بن إبراهيم
  nisba:
    - العلوي
    - الطالبي
sources:
  - work: kahhala
    at: 12/101
    for:
      - name
      - born
      - died
review:
  status: model-labelled
