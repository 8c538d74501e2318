id: al-qastallani
name:
  ar: القسطلاني
  en: al-Qastallani
  translit: al-Qasṭallānī
born: 851
died: 923
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
teachers:
  - shams-al-din-al-sakhawi
  - khalid-al-azhari
aliases:
  full:
    - أحمد بن محمد بن أبي بكر بن عبد الملك
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - القسطلاني
    - المصري
    - الشافعي
ids:
  shamela: 1395
  openiti: 0923AhmadQastallani
  wikidata: Q2829271
  viaf: "52081813"
  lc: nr92013894
  tdv: kastallani-ahmed-b-muhammed
note: Traditionist of Cairo, commentator on al-Bukhari and biographer of the Prophet.
sources:
  - work: kahhala
    at: 2/85
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/139
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: kastallani-ahmed-b-muhammed
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
