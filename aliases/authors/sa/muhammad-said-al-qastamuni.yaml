id: muhammad-said-al-qastamuni
name:
  ar: محمد سعيد القسطموني
  en: Muhammad Sa'id al-Qastamuni
died: 1296
prominence: 1
school: hanafi
fields:
  - philologist
regions:
  - anatolia
aliases:
  full:
    - محمد سعيد بن عمر
  nisba:
    - القسطموني
    - الرومي
sources:
  - work: kahhala
    at: 10/34
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/382
    for:
      - name
      - died
      - school
review:
  status: model-labelled
