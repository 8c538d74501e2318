id: ali-naqi-al-kamarai
name:
  ar: علي نقي الكمرئي
  en: Ali Naqi al-Kamara'i
  translit: ʻAlī Naqī al-Kamaraʼī
died: 1060
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - علي نقي بن محمد هاشم
  nisba:
    - الطغائي
    - الفراهاني
sources:
  - work: kahhala
    at: 7/255
    for:
      - name
      - died
  - work: hadiyya
    at: 1/757
    for:
      - name
      - died
  - work: fihrist
    at: person_f5192
    for:
      - name
review:
  status: model-labelled
