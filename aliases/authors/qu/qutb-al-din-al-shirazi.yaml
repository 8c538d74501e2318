id: qutb-al-din-al-shirazi
name:
  ar: قطب الدين الشيرازي
  en: Qutb al-Din al-Shirazi
  translit: Quṭb al-Dīn al-Shīrāzī
born: 634
died: 710
prominence: 3
school: shafii
fields:
  - astronomer
  - philosopher
  - physician
regions:
  - iran
  - anatolia
teachers:
  - nasir-al-din-al-tusi
  - najm-al-din-al-katibi
  - sadr-al-din-al-qunawi
aliases:
  full:
    - محمود بن مسعود بن مصلح
  laqab:
    - قطب الدين
  nisba:
    - الشيرازي
ids:
  openiti: 0710QutbShirazi
  viaf: "236145542748996641711"
  tdv: kutbuddin-i-sirazi
sources:
  - work: kahhala
    at: 12/202
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/406
    for:
      - name
      - died
  - work: tdv
    at: kutbuddin-i-sirazi
    for:
      - name
      - born
      - died
      - teachers
review:
  status: model-labelled
