id: al-malik-al-ashraf-al-rasuli
name:
  ar: الملك الأشرف الرسولي
  en: al-Malik al-Ashraf al-Rasuli
  translit: al-Malik al-Ashraf al-Rasūlī
died: 696
prominence: 2
fields:
  - statesman
  - astronomer
regions:
  - yemen
aliases:
  full:
    - عمر بن يوسف بن عمر
  nisba:
    - الغساني
ids:
  tdv: el-melikul-esref-er-resuli
sources:
  - work: kahhala
    at: 8/6
    for:
      - name
      - died
  - work: hadiyya
    at: 1/788
    for:
      - name
      - died
  - work: tdv
    at: el-melikul-esref-er-resuli
    for:
      - name
      - died
  - work: fihrist
    at: person_120131685
    for:
      - name
review:
  status: model-labelled
