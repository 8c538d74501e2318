id: abu-bakr-ibn-al-anbari
name:
  ar: أبو بكر ابن الأنباري
  en: Abu Bakr Ibn al-Anbari
  translit: Abū Bakr ibn al-Anbārī
born: 271
died: 328
prominence: 3
tradition: sunni
fields:
  - philologist
  - grammarian
regions:
  - iraq
teachers:
  - thalab
aliases:
  known-as:
    - ابن الأنباري
    - أبو بكر الأنباري
  full:
    - محمد بن القاسم بن محمد بن بشار
  kunya:
    - أبو بكر
  nisba:
    - الأنباري
ids:
  shamela: 1193
  openiti: 0328AbuBakrIbnAnbari
  wikidata: Q12240097
  viaf: "78783247"
  tdv: ibnul-enbari-ebu-bekir
note: Philologist of the Kufan school, not Abu al-Barakat al-Anbari, the author of al-Insaf.
sources:
  - work: kahhala
    at: 11/143
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/35
    for:
      - born
      - died
  - work: tdv
    at: ibnul-enbari-ebu-bekir
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
