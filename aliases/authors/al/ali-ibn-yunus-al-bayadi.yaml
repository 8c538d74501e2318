id: ali-ibn-yunus-al-bayadi
name:
  ar: علي بن يونس البياضي
  en: Ali ibn Yunus al-Bayadi
  translit: ʻAlī ibn Yūnus al-Bayāḍī
died: 877
prominence: 2
tradition: twelver
fields:
  - theologian
regions:
  - syria
aliases:
  kunya:
    - أبو محمد
  laqab:
    - زين الدين
  nisba:
    - العاملي
    - النباطي
ids:
  openiti: 0877CaliNabatiCamili
sources:
  - work: kahhala
    at: 7/266
    for:
      - name
      - died
  - work: kahhala
    at: 7/222
    for:
      - name
      - died
  - work: hadiyya
    at: 1/735
    for:
      - name
      - died
  - work: openiti
    at: 0877CaliNabatiCamili
    for:
      - name
      - died
review:
  status: model-labelled
