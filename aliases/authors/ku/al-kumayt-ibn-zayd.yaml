id: al-kumayt-ibn-zayd
name:
  ar: الكميت بن زيد
  en: al-Kumayt ibn Zayd
  translit: al-Kumayt ibn Zayd
born: 60
died: 126
prominence: 3
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - الكميت بن زيد بن خنيس
  nisba:
    - الأسدي
ids:
  openiti: 0126KumaytIbnZaydAsadi
  tdv: kumeyt-el-esedi
sources:
  - work: kahhala
    at: 8/147
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: kumeyt-el-esedi
    for:
      - born
      - died
review:
  status: model-labelled
