id: faid-ibn-mubarak-al-abyari
name:
  ar: فائد بن مبارك الأبياري
  en: Fa'id ibn Mubarak al-Abyari
died: 11th century
prominence: 1
school: hanafi
fields:
  - traditionist
regions:
  - egypt
aliases:
  nisba:
    - الأبياري
    - المصري
    - الأزهري
sources:
  - work: kahhala
    at: 8/46
    for:
      - name
      - school
    says:
      died: 1016
  - work: hadiyya
    at: 1/814
    for:
      - name
      - school
    says:
      died: 1016
review:
  status: model-labelled
