id: abu-al-fadl-al-tabasi
name:
  ar: أبو الفضل الطبسي
  en: Abu al-Fadl al-Tabasi
  translit: Abū al-Faḍl al-Ṭabasī
died: 482
prominence: 1
fields:
  - sufi
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - محمد بن أحمد
sources:
  - work: kahhala
    at: 8/247
    for:
      - name
      - died
  - work: hadiyya
    at: 2/75
    for:
      - name
      - died
review:
  status: model-labelled
