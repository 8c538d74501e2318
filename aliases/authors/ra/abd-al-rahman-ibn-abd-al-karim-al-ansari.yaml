id: abd-al-rahman-ibn-abd-al-karim-al-ansari
name:
  ar: عبد الرحمن بن عبد الكريم الأنصاري
  en: Abd al-Rahman ibn Abd al-Karim al-Ansari
born: 1124
died: 1195
prominence: 1
school: hanafi
regions:
  - hijaz
aliases:
  nisba:
    - المدني
ids:
  shamela: 674
  openiti: 1195CabdRahmanAnsari
sources:
  - work: kahhala
    at: 5/146
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/555
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
