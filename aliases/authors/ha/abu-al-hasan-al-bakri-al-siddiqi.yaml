id: abu-al-hasan-al-bakri-al-siddiqi
name:
  ar: أبو الحسن البكري الصديقي
  en: Abu al-Hasan al-Bakri al-Siddiqi
  translit: Abū al-Ḥasan al-Bakrī al-Ṣiddīqī
born: 899
died: 952
prominence: 2
school: shafii
fields:
  - sufi
  - exegete
regions:
  - egypt
aliases:
  known-as:
    - أبو الحسن البكري
  full:
    - محمد بن محمد بن عبد الرحمن
ids:
  tdv: bekri-ebul-hasan-es-siddiki
sources:
  - work: kahhala
    at: 11/229
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/239
    for:
      - name
      - died
  - work: tdv
    at: bekri-ebul-hasan-es-siddiki
    for:
      - name
      - died
review:
  status: model-labelled
