id: musaid-ibn-sari-al-hawwari
name:
  ar: مساعد بن ساري الهواري
  en: Musa'id ibn Sari al-Hawwari
born: 730
died: 819
prominence: 1
school: shafii
regions:
  - egypt
  - syria
aliases:
  nisba:
    - الهواري
    - المصري
    - السخاوي
sources:
  - work: kahhala
    at: 12/223
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/428
    for:
      - name
    says:
      died: 815
review:
  status: model-labelled
