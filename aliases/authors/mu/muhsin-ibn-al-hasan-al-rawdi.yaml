id: muhsin-ibn-al-hasan-al-rawdi
name:
  ar: محسن بن الحسن الروضي
  en: Muhsin ibn al-Hasan al-Rawdi
born: 1103
died: 12th century
prominence: 1
tradition: zaydi
fields:
  - historian
  - litterateur
regions:
  - yemen
aliases:
  full:
    - محسن بن الحسن بن القاسم بن أحمد بن القاسم
  nisba:
    - الروضي
    - اليمني
    - الزيدي
sources:
  - work: kahhala
    at: 8/181
    for:
      - name
      - born
    says:
      died: 1189
  - work: hadiyya
    at: 2/5
    for:
      - name
    says:
      died: about 1189
review:
  status: model-labelled
