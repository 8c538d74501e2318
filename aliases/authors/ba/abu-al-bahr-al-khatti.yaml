id: abu-al-bahr-al-khatti
name:
  ar: أبو البحر الخطي
  en: Abu al-Bahr al-Khatti
died: 1028
prominence: 2
fields:
  - poet
regions:
  - eastern-arabia
aliases:
  known-as:
    - جعفر الخطي
  full:
    - جعفر بن محمد بن حسن بن علي بن ناصر
  nisba:
    - العبدي
    - الخطي
    - البحراني
sources:
  - work: kahhala
    at: 3/146
    for:
      - name
      - died
  - work: hadiyya
    at: 1/254
    for:
      - name
      - died
review:
  status: model-labelled
