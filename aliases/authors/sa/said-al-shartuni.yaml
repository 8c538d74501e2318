id: said-al-shartuni
name:
  ar: سعيد الشرتوني
  en: Sa'id al-Shartuni
  translit: Saʻīd al-Shartūnī
died: 1330
prominence: 2
tradition: christian
fields:
  - philologist
regions:
  - syria
aliases:
  full:
    - سعيد بن عبد الله بن ميخائيل
  nisba:
    - الخوري
ids:
  tdv: sertuni-said-b-abdullah
sources:
  - work: kahhala
    at: 4/226
    for:
      - name
      - died
  - work: hadiyya
    at: 1/393
    for:
      - name
  - work: tdv
    at: sertuni-said-b-abdullah
    for:
      - name
review:
  status: model-labelled
