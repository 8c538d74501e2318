id: abu-ayyub-al-ansari
name:
  ar: أبو أيوب الأنصاري
  en: Abu Ayyub al-Ansari
  translit: Abū Ayyūb al-Anṣārī
died: about 52
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - خالد بن زيد بن كليب
  regional:
    - Eyüp Sultan
ids:
  tdv: ebu-eyyub-el-ensari
sources:
  - work: taqrib
    at: "1633"
    for:
      - name
  - work: tdv
    at: ebu-eyyub-el-ensari
    for:
      - name
review:
  status: model-labelled
