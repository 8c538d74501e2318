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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
