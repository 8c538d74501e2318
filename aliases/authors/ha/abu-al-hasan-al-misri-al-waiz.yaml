id: abu-al-hasan-al-misri-al-waiz
name:
  ar: أبو الحسن المصري الواعظ
  en: Abu al-Hasan al-Misri al-Wa'iz
  translit: Abū al-Ḥasan al-Miṣrī al-Wāʻiẓ
died: 338
prominence: 1
fields:
  - preacher
  - traditionist
regions:
  - iraq
aliases:
  full:
    - علي بن محمد بن أحمد
sources:
  - work: kahhala
    at: 7/179
    for:
      - name
      - died
review:
  status: model-labelled
