id: abu-raja-al-uswani
name:
  ar: أبو رجاء الأسواني
  en: Abu Raja al-Uswani
  translit: Abū Rajāʼ al-Uswānī
died: 335
prominence: 1
school: shafii
fields:
  - jurist
  - poet
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن الربيع
sources:
  - work: kahhala
    at: 8/260
    for:
      - name
      - died
  - work: hadiyya
    at: 2/38
    for:
      - name
      - died
review:
  status: model-labelled
