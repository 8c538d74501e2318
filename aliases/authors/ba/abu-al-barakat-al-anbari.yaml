id: abu-al-barakat-al-anbari
name:
  ar: أبو البركات الأنباري
  en: Abu al-Barakat al-Anbari
  translit: Abū al-Barakāt al-Anbārī
born: 513
died: 577
prominence: 3
school: shafii
tradition: sunni
fields:
  - grammarian
regions:
  - iraq
teachers:
  - al-jawaliqi
  - ibn-al-shajari
aliases:
  known-as:
    - ابن الأنباري
  full:
    - عبد الرحمن بن محمد بن عبيد الله
  kunya:
    - أبو البركات
  laqab:
    - كمال الدين
  nisba:
    - الأنباري
    - النحوي
ids:
  shamela: 894
  openiti: 0577AbuBarakatAnbari
  wikidata: Q15686106
  viaf: "69320729"
  tdv: enbari-kemaleddin
note: Grammarian of Baghdad, not the earlier Abu Bakr Ibn al-Anbari.
sources:
  - work: kahhala
    at: 5/183
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/519
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: enbari-kemaleddin
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
