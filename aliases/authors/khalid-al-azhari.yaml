id: khalid-al-azhari
name:
  ar: خالد الأزهري
  en: Khalid al-Azhari
died: 905
prominence: 3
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
review:
  status: model-labelled
