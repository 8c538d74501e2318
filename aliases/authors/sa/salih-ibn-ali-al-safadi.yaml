id: salih-ibn-ali-al-safadi
name:
  ar: صالح بن علي الصفدي
  en: Salih ibn Ali al-Safadi
  translit: Ṣāliḥ ibn ʻAlī al-Ṣafadī
died: 1078
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - صالح بن علي
sources:
  - work: kahhala
    at: 5/8
    for:
      - name
      - died
  - work: hadiyya
    at: 1/423
    for:
      - name
      - died
review:
  status: model-labelled
