id: jibrail-ibn-bukhtishu
name:
  ar: جبرائيل بن بختيشوع
  en: Jibra'il ibn Bukhtishu
  translit: Jibrāʼīl ibn Bukhtīshūʻ
died: 213
prominence: 2
tradition: christian
fields:
  - physician
regions:
  - iraq
aliases:
  full:
    - جبرائيل بن بختيشوع بن جورجيس
ids:
  tdv: cibrail-b-buhtisu
sources:
  - work: kahhala
    at: 3/113
    for:
      - name
    says:
      died: 205
  - work: hadiyya
    at: 1/250
    for:
      - name
    says:
      died: about 213
  - work: tdv
    at: cibrail-b-buhtisu
    for:
      - name
      - died
review:
  status: model-labelled
