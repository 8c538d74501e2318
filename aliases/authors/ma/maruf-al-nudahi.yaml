id: maruf-al-nudahi
name:
  ar: معروف النودهي
  en: Ma'ruf al-Nudahi
  translit: Maʻrūf al-Nūdahī
born: 1166
died: 1254
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - محمد بن مصطفى بن أحمد
  nisba:
    - البرزنجي
    - الشهرزوري
sources:
  - work: kahhala
    at: 12/41
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/369
    for:
      - name
      - died
review:
  status: model-labelled
