id: al-ashkhar-al-yamani
name:
  ar: الأشخر اليمني
  en: al-Ashkhar al-Yamani
born: 945
died: 991
prominence: 1
school: shafii
regions:
  - yemen
aliases:
  full:
    - محمد بن أبي بكر
ids:
  shamela: 2861
sources:
  - work: kahhala
    at: 9/106
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/257
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
