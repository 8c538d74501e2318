id: ali-al-mahaimi
name:
  ar: علي المهائمي
  en: Ali al-Maha'imi
  translit: ʻAlī al-Mahāʼimī
born: 776
died: 835
prominence: 2
fields:
  - exegete
  - sufi
regions:
  - south-asia
aliases:
  full:
    - علي بن أحمد بن إبراهيم
  laqab:
    - علاء الدين
ids:
  tdv: mehaimi
sources:
  - work: kahhala
    at: 7/9
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/730
    for:
      - name
      - born
      - died
  - work: tdv
    at: mehaimi
    for:
      - name
      - died
  - work: fihrist
    at: person_31888437
    for:
      - name
review:
  status: model-labelled
