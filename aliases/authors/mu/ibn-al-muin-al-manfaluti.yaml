id: ibn-al-muin-al-manfaluti
name:
  ar: ابن المعين المنفلوطي
  en: Ibn al-Mu'in al-Manfaluti
  translit: Ibn al-Muʻīn al-Manfalūṭī
died: 741
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد المنعم
sources:
  - work: kahhala
    at: 10/261
    for:
      - name
      - died
  - work: hadiyya
    at: 2/150
    for:
      - name
      - died
review:
  status: model-labelled
