id: qaf-zadah-faidi
name:
  ar: قاف زاده فائضي
  en: Qaf Zadah Fa'idi
  translit: Qāf Zādah Fāʼiḍī
died: 1031
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Kafzâde Fâizî
ids:
  tdv: kafzade-faizi
sources:
  - work: tdv
    at: kafzade-faizi
    for:
      - name
      - died
review:
  status: model-labelled
