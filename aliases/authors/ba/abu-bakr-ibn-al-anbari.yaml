id: abu-bakr-ibn-al-anbari
name:
  ar: أبو بكر ابن الأنباري
  en: Abu Bakr Ibn al-Anbari
  translit: Abū Bakr ibn al-Anbārī
born: 271
died: 328
prominence: 3
tradition: sunni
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
  tdv: ibnul-enbari-ebu-bekir
note: Philologist of the Kufan school, not Abu al-Barakat al-Anbari, the author of al-Insaf.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
