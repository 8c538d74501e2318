id: izz-al-din-al-kashi
name:
  ar: عز الدين الكاشي
  en: Izz al-Din al-Kashi
  translit: ʻIzz al-Dīn al-Kāshī
died: 735
prominence: 2
fields:
  - sufi
regions:
  - iran
aliases:
  full:
    - محمود بن علي
  nisba:
    - النطنزي
ids:
  tdv: izzeddin-el-kasi
sources:
  - work: hadiyya
    at: 2/408
    for:
      - name
      - died
  - work: tdv
    at: izzeddin-el-kasi
    for:
      - name
      - died
review:
  status: model-labelled
