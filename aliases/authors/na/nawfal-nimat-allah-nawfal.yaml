id: nawfal-nimat-allah-nawfal
name:
  ar: نوفل نعمة الله نوفل
  en: Nawfal Ni'mat Allah Nawfal
  translit: Nawfal Niʻmat Allāh Nawfal
born: 1227
died: 1305
prominence: 2
tradition: christian
fields:
  - historian
regions:
  - syria
aliases:
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 13/124
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/499
    for:
      - name
      - died
review:
  status: model-labelled
