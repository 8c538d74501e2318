id: sibt-al-maridini
name:
  ar: سبط المارديني
  en: Sibt al-Maridini
born: 826
died: about 912
prominence: 2
school: shafii
aliases:
  full:
    - محمد بن محمد بن أحمد
  laqab:
    - بدر الدين
  nisba:
    - المارديني
    - الدمشقي
    - الشافعي
ids:
  shamela: 1480
  viaf: "56597947"
  tdv: sibtul-mardini
sources:
  - work: kahhala
    at: 11/188
    for:
      - name
      - born
      - school
    says:
      died: 907
  - work: hadiyya
    at: 2/218
    for:
      - name
      - born
      - school
    says:
      died: 902
  - work: zirikli
    at: سبط المارديني
    for:
      - name
      - born
    says:
      died: 912
  - work: tdv
    at: sibtul-mardini
    for:
      - name
review:
  status: model-labelled
