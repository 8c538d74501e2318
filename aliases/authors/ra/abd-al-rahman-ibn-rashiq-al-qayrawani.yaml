id: abd-al-rahman-ibn-rashiq-al-qayrawani
name:
  ar: عبد الرحمن بن رشيق القيرواني
  en: Abd al-Rahman ibn Rashiq al-Qayrawani
died: 380
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - عبد الرحمن بن محمد بن رشيق
  kunya:
    - أبو القاسم
  nisba:
    - القيرواني
sources:
  - work: kahhala
    at: 5/174
    for:
      - name
      - died
review:
  status: model-labelled
