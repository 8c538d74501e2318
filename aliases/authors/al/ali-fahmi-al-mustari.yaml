id: ali-fahmi-al-mustari
name:
  ar: علي فهمي الموستاري
  en: Ali Fahmi al-Mustari
  translit: ʻAlī Fahmī al-Mūstārī
died: after 1327
prominence: 2
fields:
  - philologist
regions:
  - europe
  - anatolia
aliases:
  known-as:
    - جابي زاده
  full:
    - علي فهمي بن شاكر
  regional:
    - Ali Fehmi Câbiç
ids:
  tdv: ali-fehmi-cabic
sources:
  - work: kahhala
    at: 7/107
    for:
      - name
    says:
      died: alive in 1326
  - work: kahhala
    at: 7/167
    for:
      - name
    says:
      died: alive in 1327
  - work: tdv
    at: ali-fehmi-cabic
    for:
      - name
review:
  status: model-labelled
