id: ubayd-allah-ibn-jibrail-ibn-bukhtishu
name:
  ar: عبيد الله بن جبرائيل بن بختيشوع
  en: Ubayd Allah ibn Jibra'il ibn Bukhtishu
died: after 450
prominence: 2
tradition: christian
fields:
  - physician
regions:
  - jazira
ids:
  tdv: ubeydullah-b-cibrail
sources:
  - work: tdv
    at: ubeydullah-b-cibrail
    for:
      - name
review:
  status: model-labelled
