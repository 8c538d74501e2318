id: abd-al-malik-ibn-bakhshayish
name:
  ar: عبد الملك بن بخشايش
  en: Abd al-Malik ibn Bakhshayish
died: after 839
prominence: 1
school: hanafi
fields:
  - grammarian
regions:
  - anatolia
aliases:
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 6/180
    for:
      - name
      - school
    says:
      died: alive in 839
  - work: hadiyya
    at: 1/627
    for:
      - name
      - school
review:
  status: model-labelled
