id: ibn-qadus
name:
  ar: ابن قادوس
  en: Ibn Qadus
died: 551 or 553
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - egypt
aliases:
  full:
    - محمود بن إسماعيل
  kunya:
    - أبو الفتح
  nisba:
    - الدمياطي
sources:
  - work: kahhala
    at: 12/152
    for:
      - name
    says:
      died: 553
  - work: hadiyya
    at: 2/403
    for:
      - name
    says:
      died: 553
review:
  status: model-labelled
