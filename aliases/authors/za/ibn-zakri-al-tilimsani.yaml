id: ibn-zakri-al-tilimsani
name:
  ar: ابن زكري التلمساني
  en: Ibn Zakri al-Tilimsani
  translit: Ibn Zakrī al-Tilimsānī
died: 900
prominence: 2
school: maliki
fields:
  - jurist
  - theologian
regions:
  - maghrib
aliases:
  known-as:
    - ابن زكري
  full:
    - أحمد بن محمد بن زكري
  kunya:
    - أبو العباس
ids:
  tdv: ibn-zekri-et-tilimsani
sources:
  - work: kahhala
    at: 2/103
    for:
      - name
      - died
  - work: tdv
    at: ibn-zekri-et-tilimsani
    for:
      - name
      - died
review:
  status: model-labelled
