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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
