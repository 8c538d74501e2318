id: abu-al-qasim-al-mallahi
name:
  ar: أبو القاسم الملاحي
  en: Abu al-Qasim al-Mallahi
  translit: Abū al-Qāsim al-Mallāḥī
born: 549
died: 619
prominence: 2
fields:
  - traditionist
  - historian
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد الواحد بن إبراهيم
  nisba:
    - الغافقي
ids:
  openiti: 0619IbnCabdWahidGhafiqi
sources:
  - work: kahhala
    at: 10/262
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/111
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0619IbnCabdWahidGhafiqi
    for:
      - name
      - died
review:
  status: model-labelled
