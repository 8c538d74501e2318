id: bahraq-al-hadrami
name:
  ar: بحرق الحضرمي
  en: Bahraq al-Hadrami
born: 869
died: 930
prominence: 2
school: shafii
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
  - work: kahhala
    at: 11/89
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/230
    for:
      - name
      - died
      - school
  - work: zirikli
    at: بحرق اليمني
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: bahrak
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
