id: ibn-muzahim-al-tulaytuli
name:
  ar: ابن مزاحم الطليطلي
  en: Ibn Muzahim al-Tulaytuli
died: 502
prominence: 1
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - محمد بن يحيى بن مزاحم
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
    - الخزرجي
    - الطليطلي
sources:
  - work: kahhala
    at: 12/111
    for:
      - name
      - died
  - work: hadiyya
    at: 2/78
    for:
      - name
      - died
review:
  status: model-labelled
