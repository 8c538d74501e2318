id: al-sabiq-al-maarri
name:
  ar: السابق المعري
  en: al-Sabiq al-Ma'arri
died: 6th century
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن الخضر بن الحسن بن القاسم
  nisba:
    - التنوخي
sources:
  - work: kahhala
    at: 9/279
    for:
      - name
    says:
      died: 500
  - work: hadiyya
    at: 2/79
    for:
      - name
    says:
      died: about 500
review:
  status: model-labelled
