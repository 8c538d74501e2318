id: jibrail-ibn-ubayd-allah-ibn-bukhtishu
name:
  ar: جبرائيل بن عبيد الله بن بختيشوع
  en: Jibra'il ibn Ubayd Allah ibn Bukhtishu
  translit: Jibrāʼīl ibn ʻUbayd Allāh ibn Bukhtīshūʻ
died: 396
prominence: 1
tradition: christian
fields:
  - physician
aliases:
  kunya:
    - أبو عيسى
sources:
  - work: kahhala
    at: 3/115
    for:
      - name
      - died
  - work: hadiyya
    at: 1/250
    for:
      - name
      - died
review:
  status: model-labelled
