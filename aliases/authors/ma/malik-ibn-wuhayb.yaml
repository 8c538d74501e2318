id: malik-ibn-wuhayb
name:
  ar: مالك بن وهيب
  en: Malik ibn Wuhayb
died: 525
prominence: 2
school: maliki
fields:
  - philosopher
  - jurist
regions:
  - andalus
  - morocco
sources:
  - work: kahhala
    at: 8/170
    for:
      - name
      - school
    says:
      died: 535
  - work: hadiyya
    at: 2/1
    for:
      - name
      - school
    says:
      died: about 535
review:
  status: model-labelled
