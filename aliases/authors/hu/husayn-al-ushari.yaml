id: husayn-al-ushari
name:
  ar: حسين العشاري
  en: Husayn al-Ushari
born: 1150
died: about 1194
prominence: 1
school: shafii
fields:
  - poet
  - jurist
regions:
  - iraq
aliases:
  full:
    - حسين بن علي بن حسن بن محمد بن فارس
  nisba:
    - العشاري
    - البغدادي
sources:
  - work: kahhala
    at: 4/28
    for:
      - name
      - born
      - school
    says:
      died: 1194
  - work: hadiyya
    at: 1/328
    for:
      - name
      - school
    says:
      died: 1194
review:
  status: model-labelled
