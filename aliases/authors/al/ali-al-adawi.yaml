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
fields:
  - jurist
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
  - work: kahhala
    at: 7/29
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/769
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: adevi-ali-b-ahmed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
