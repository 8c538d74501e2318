id: abd-allah-al-yakishahri
name:
  ar: عبد الله اليكيشهري
  en: Abd Allah al-Yakishahri
died: 1156
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  nisba:
    - اليكيشهري
    - الرومي
  regional:
    - Yenişehirli Abdullah Efendi
sources:
  - work: kahhala
    at: 6/145
    for:
      - name
      - school
    says:
      died: 1159
  - work: hadiyya
    at: 1/482
    for:
      - name
      - school
    says:
      died: 1159
review:
  status: model-labelled
