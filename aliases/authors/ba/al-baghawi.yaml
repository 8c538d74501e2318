id: al-baghawi
name:
  ar: البغوي
  en: al-Baghawi
  translit: al-Baghawī
born: about 433
died: 516
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
  - exegete
regions:
  - khurasan
teachers:
  - al-qadi-husayn
aliases:
  full:
    - الحسين بن مسعود بن محمد
  kunya:
    - أبو محمد
  laqab:
    - ركن الدين
    - محيي السنة
  nisba:
    - البغوي
    - الفراء
    - الشافعي
  epithet:
    - محيي السنة
ids:
  shamela: 4
  openiti: 0510IbnMascudBaghawi
  wikidata: Q48210
  viaf: "100383819"
  tdv: begavi-ferra
note: Muhyi al-Sunna, Shafi'i exegete and traditionist, not the earlier Abu al-Qasim al-Baghawi.
sources:
  - work: kahhala
    at: 4/61
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/312
    for:
      - name
      - died
  - work: tdv
    at: begavi-ferra
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
