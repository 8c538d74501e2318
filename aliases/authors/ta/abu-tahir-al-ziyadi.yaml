id: abu-tahir-al-ziyadi
name:
  ar: أبو طاهر الزيادي
  en: Abu Tahir al-Ziyadi
  translit: Abū Ṭāhir al-Ziyādī
born: 317
died: 410
prominence: 2
school: shafii
fields:
  - jurist
  - traditionist
regions:
  - khurasan
aliases:
  known-as:
    - ابن محمش
  full:
    - محمد بن محمد بن محمش
  nisba:
    - النيسابوري
ids:
  openiti: 0410AbuTahirIbnMahmishZiyadi
sources:
  - work: kahhala
    at: 11/298
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/59
    for:
      - name
      - born
    says:
      died: 401
  - work: openiti
    at: 0410AbuTahirIbnMahmishZiyadi
    for:
      - name
      - died
review:
  status: model-labelled
