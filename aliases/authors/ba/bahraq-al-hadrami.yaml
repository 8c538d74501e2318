id: bahraq-al-hadrami
name:
  ar: بحرق الحضرمي
  en: Bahraq al-Hadrami
died: 930
prominence: 2
aliases:
  known-as:
    - بحرق
    - بحرق اليمني
  full:
    - محمد بن عمر بن مبارك
  laqab:
    - جمال الدين
  nisba:
    - الحميري
    - الحضرمي
    - الشافعي
ids:
  shamela: 1370
  openiti: 0930IbnCumarBahraqHadrami
  wikidata: Q28713152
  viaf: "76652384"
  lc: n86801476
  tdv: bahrak
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
