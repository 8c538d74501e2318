id: ali-al-adawi
name:
  ar: علي الصعيدي العدوي
  en: Ali al-Sa'idi al-Adawi
  translit: ʻAlī al-Ṣaʻīdī al-ʻAdawī
born: 1112
died: 1189
prominence: 3
school: maliki
tradition: sunni
regions:
  - egypt
aliases:
  full:
    - علي بن أحمد بن مكرم
  kunya:
    - أبو الحسن
  nisba:
    - الصعيدي
    - العدوي
    - المالكي
ids:
  shamela: 574
  openiti: 1189CaliCadawi
  tdv: adevi-ali-b-ahmed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
