id: ibn-huraywa-al-samawi
name:
  ar: ابن حريوة السماوي
  en: Ibn Huraywa al-Samawi
died: 1241
prominence: 1
tradition: zaydi
fields:
  - jurist
  - philosopher
regions:
  - yemen
aliases:
  known-as:
    - ابن حريوة
  full:
    - محمد بن صالح بن هادي
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 10/89
    for:
      - name
    says:
      died: alive in 1241
review:
  status: model-labelled
