id: al-kumayt-ibn-zayd
name:
  ar: الكميت بن زيد
  en: al-Kumayt ibn Zayd
  translit: al-Kumayt ibn Zayd
born: 60
died: 126
prominence: 3
regions:
  - iraq
aliases:
  nisba:
    - الأسدي
ids:
  openiti: 0126KumaytIbnZaydAsadi
  tdv: kumeyt-el-esedi
sources:
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
