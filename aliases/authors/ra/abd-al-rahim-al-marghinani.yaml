id: abd-al-rahim-al-marghinani
name:
  ar: عبد الرحيم المرغيناني
  en: Abd al-Rahim al-Marghinani
  translit: ʻAbd al-Raḥīm al-Marghīnānī
died: after 651
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - عبد الرحيم بن أبي بكر
  kunya:
    - أبو الفتح
  laqab:
    - زين الدين
sources:
  - work: kahhala
    at: 5/203
    for:
      - name
    says:
      died: alive in 651
  - work: hadiyya
    at: 1/560
    for:
      - name
review:
  status: model-labelled
