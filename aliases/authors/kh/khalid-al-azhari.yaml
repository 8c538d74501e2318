id: khalid-al-azhari
name:
  ar: خالد الأزهري
  en: Khalid al-Azhari
  translit: Khālid al-Azharī
born: about 838
died: 905
prominence: 3
school: shafii
tradition: sunni
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - خالد بن عبد الله بن أبي بكر
  laqab:
    - زين الدين
    - الوقاد
  nisba:
    - الأزهري
    - الجرجاوي
    - المصري
ids:
  shamela: 1763
  openiti: 0905IbnCabdAllahWaqqadAzhari
  wikidata: Q28717430
  viaf: "29521580"
  lc: n84030639
  tdv: ezheri-halid-b-abdullah
sources:
  - work: kahhala
    at: 4/96
    for:
      - name
      - died
      - school
    says:
      born: 838
  - work: hadiyya
    at: 1/343
    for:
      - name
      - died
  - work: zirikli
    at: خالد الأزهري
    for:
      - name
      - died
    says:
      born: 838
  - work: tdv
    at: ezheri-halid-b-abdullah
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
