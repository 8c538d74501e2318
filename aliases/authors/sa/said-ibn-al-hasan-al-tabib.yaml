id: said-ibn-al-hasan-al-tabib
name:
  ar: صاعد بن الحسن الطبيب
  en: Sa'id ibn al-Hasan al-Tabib
died: after 464
prominence: 1
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - صاعد بن حسن
  kunya:
    - أبو العلاء
sources:
  - work: kahhala
    at: 4/318
    for:
      - name
    says:
      died: alive in 464
  - work: hadiyya
    at: 1/421
    for:
      - name
review:
  status: model-labelled
