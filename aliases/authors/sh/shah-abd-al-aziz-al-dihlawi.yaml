id: shah-abd-al-aziz-al-dihlawi
name:
  ar: شاه عبد العزيز الدهلوي
  en: Shah Abd al-Aziz al-Dihlawi
  translit: Shāh ʻAbd al-ʻAzīz al-Dihlawī
born: 1159
died: 1239
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - south-asia
teachers:
  - shah-wali-allah
aliases:
  known-as:
    - شاه عبد العزيز
  full:
    - عبد العزيز بن أحمد بن عبد الرحيم
    - عبد العزيز بن ولي الله
  nisba:
    - الدهلوي
    - العمري
    - الحنفي
  epithet:
    - سراج الهند
ids:
  viaf: "53999017"
  lc: nr90021765
  tdv: abdulaziz-ed-dihlevi
sources:
  - work: kahhala
    at: 5/243
    for:
      - born
      - died
  - work: hadiyya
    at: 1/585
    for:
      - name
      - died
      - school
  - work: tdv
    at: abdulaziz-ed-dihlevi
    for:
      - died
review:
  status: model-labelled
