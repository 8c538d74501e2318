id: abd-al-rahman-ibn-hassan-ibn-thabit
name:
  ar: عبد الرحمن بن حسان بن ثابت
  en: Abd al-Rahman ibn Hassan ibn Thabit
died: 104
prominence: 1
fields:
  - poet
regions:
  - hijaz
aliases:
  kunya:
    - أبو سعيد
  nisba:
    - الأنصاري
    - الخزرجي
ids:
  tdv: abdurrahman-b-hassan-b-sabit
sources:
  - work: tdv
    at: abdurrahman-b-hassan-b-sabit
    for:
      - name
      - died
review:
  status: model-labelled
