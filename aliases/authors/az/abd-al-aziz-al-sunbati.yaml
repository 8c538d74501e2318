id: abd-al-aziz-al-sunbati
name:
  ar: عبد العزيز السنباطي
  en: Abd al-Aziz al-Sunbati
born: 799
died: 879
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - عبد العزيز بن يوسف بن عبد الغفار بن وجيه
  nisba:
    - السنباطي
    - القاهري
sources:
  - work: kahhala
    at: 5/264
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/583
    for:
      - name
      - born
      - died
review:
  status: model-labelled
