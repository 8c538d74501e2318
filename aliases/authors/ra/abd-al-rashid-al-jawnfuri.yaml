id: abd-al-rashid-al-jawnfuri
name:
  ar: عبد الرشيد الجونفوري
  en: Abd al-Rashid al-Jawnfuri
  translit: ʻAbd al-Rashīd al-Jawnfūrī
died: 1083
prominence: 2
school: hanafi
fields:
  - logician
  - sufi
regions:
  - south-asia
aliases:
  full:
    - عبد الرشيد بن مصطفى
sources:
  - work: kahhala
    at: 5/220
    for:
      - name
      - died
  - work: kahhala
    at: 12/26
    for:
      - name
      - died
  - work: hadiyya
    at: 1/568
    for:
      - name
      - died
  - work: fihrist
    at: person_36787525
    for:
      - name
review:
  status: model-labelled
