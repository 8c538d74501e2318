id: al-hasan-ibn-ali-al-tabari-al-mazandarani
name:
  ar: الحسن بن علي الطبري المازندراني
  en: al-Hasan ibn Ali al-Tabari al-Mazandarani
  translit: al-Ḥasan ibn ʻAlī al-Ṭabarī al-Māzandarānī
died: after 698
prominence: 2
tradition: twelver
fields:
  - theologian
regions:
  - iran
aliases:
  known-as:
    - عماد الدين الطبري
  full:
    - الحسن بن علي بن محمد
  laqab:
    - عماد الدين
sources:
  - work: kahhala
    at: 3/261
    for:
      - name
    says:
      died: alive in 698
  - work: hadiyya
    at: 1/282
    for:
      - name
review:
  status: model-labelled
