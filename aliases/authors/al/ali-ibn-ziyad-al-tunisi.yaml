id: ali-ibn-ziyad-al-tunisi
name:
  ar: علي بن زياد التونسي
  en: Ali ibn Ziyad al-Tunisi
  translit: ʻAlī ibn Ziyād al-Tūnisī
died: 183
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - علي بن زياد
  kunya:
    - أبو الحسن
  nisba:
    - العبسي
ids:
  tdv: ibn-ziyad-el-absi
sources:
  - work: kahhala
    at: 7/96
    for:
      - name
    says:
      died: about 184
  - work: tdv
    at: ibn-ziyad-el-absi
    for:
      - name
      - died
review:
  status: model-labelled
