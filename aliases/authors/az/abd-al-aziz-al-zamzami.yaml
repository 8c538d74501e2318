id: abd-al-aziz-al-zamzami
name:
  ar: عبد العزيز الزمزمي
  en: Abd al-Aziz al-Zamzami
born: 900
died: 963 or 976
prominence: 2
school: shafii
fields:
  - jurist
  - poet
regions:
  - hijaz
aliases:
  full:
    - عبد العزيز بن علي بن عبد العزيز
  laqab:
    - عز الدين
  nisba:
    - الزمزمي
    - المكي
sources:
  - work: kahhala
    at: 5/254
    for:
      - name
      - born
      - school
    says:
      died: 963
  - work: hadiyya
    at: 1/584
    for:
      - name
      - school
    says:
      died: 963
review:
  status: model-labelled
