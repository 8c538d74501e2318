id: abd-al-ghafur-al-lari
name:
  ar: عبد الغفور اللاري
  en: Abd al-Ghafur al-Lari
  translit: ʻAbd al-Ghafūr al-Lārī
died: 912
prominence: 2
school: hanafi
fields:
  - sufi
  - grammarian
regions:
  - khurasan
aliases:
  laqab:
    - رضي الدين
ids:
  tdv: abdulgafur-i-lari
sources:
  - work: kahhala
    at: 5/269
    for:
      - name
      - died
  - work: hadiyya
    at: 1/588
    for:
      - name
      - died
  - work: tdv
    at: abdulgafur-i-lari
    for:
      - name
      - died
review:
  status: model-labelled
