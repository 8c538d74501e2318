id: salah-ibn-abd-al-khaliq-al-jahhafi
name:
  ar: صلاح بن عبد الخالق الجحافي
  en: Salah ibn Abd al-Khaliq al-Jahhafi
died: 1047
prominence: 1
fields:
  - poet
regions:
  - yemen
aliases:
  full:
    - صلاح الدين بن عبد الخالق بن يحيى
  nisba:
    - الجحافي
    - القاسمي
    - الحبوري
sources:
  - work: kahhala
    at: 5/23
    for:
      - name
      - died
  - work: hadiyya
    at: 1/428
    for:
      - name
      - died
review:
  status: model-labelled
