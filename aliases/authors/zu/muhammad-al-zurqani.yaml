id: muhammad-al-zurqani
name:
  ar: محمد بن عبد الباقي الزرقاني
  en: Muhammad ibn Abd al-Baqi al-Zurqani
  translit: Muḥammad ibn ʻAbd al-Bāqī al-Zurqānī
born: 1055
died: 1122
prominence: 3
school: maliki
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
teachers:
  - abd-al-baqi-al-zurqani
  - al-kharashi
aliases:
  known-as:
    - الزرقاني
  full:
    - محمد بن عبد الباقي بن يوسف
  kunya:
    - أبو عبد الله
  nisba:
    - الزرقاني
    - المصري
    - الأزهري
    - المالكي
ids:
  shamela: 995
  openiti: 1122MuhammadZurqani
  lc: n82078406
  tdv: zurkani-muhammed-b-abdulbaki
note: Commentator on the Muwatta, son of the commentator on Khalil.
sources:
  - work: kahhala
    at: 10/124
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/311
    for:
      - name
      - died
      - school
  - work: tdv
    at: zurkani-muhammed-b-abdulbaki
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
