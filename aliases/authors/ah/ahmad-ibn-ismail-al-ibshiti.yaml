id: ahmad-ibn-ismail-al-ibshiti
name:
  ar: أحمد بن إسماعيل الإبشيطي
  en: Ahmad ibn Isma'il al-Ibshiti
born: 760
died: 835
prominence: 1
school: shafii
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - أحمد بن إسماعيل
  nisba:
    - الأبشيطي
    - القاهري
sources:
  - work: kahhala
    at: 1/163
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/124
    for:
      - name
      - died
review:
  status: model-labelled
