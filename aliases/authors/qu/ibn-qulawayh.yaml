id: ibn-qulawayh
name:
  ar: ابن قولويه
  en: Ibn Qulawayh
  translit: Ibn Qūlawayh
died: 368 or 369
prominence: 3
school: jafari
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - جعفر بن محمد بن جعفر
  kunya:
    - أبو القاسم
  nisba:
    - القمي
ids:
  openiti: 0368IbnQulawayh
sources:
  - work: kahhala
    at: 3/146
    for:
      - name
    says:
      died: 368
review:
  status: model-labelled
