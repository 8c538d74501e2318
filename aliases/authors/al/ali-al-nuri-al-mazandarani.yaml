id: ali-al-nuri-al-mazandarani
name:
  ar: علي النوري المازندراني
  en: Ali al-Nuri al-Mazandarani
  translit: ʻAlī al-Nūrī al-Māzandarānī
died: 1246
prominence: 2
tradition: twelver
fields:
  - philosopher
regions:
  - iran
aliases:
  full:
    - علي بن جمشيد
  nisba:
    - الأصفهاني
sources:
  - work: kahhala
    at: 7/256
    for:
      - name
    says:
      died: 1247
  - work: kahhala
    at: 7/54
    for:
      - name
      - died
  - work: hadiyya
    at: 1/774
    for:
      - name
      - died
review:
  status: model-labelled
