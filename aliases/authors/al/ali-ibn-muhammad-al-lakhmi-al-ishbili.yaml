id: ali-ibn-muhammad-al-lakhmi-al-ishbili
name:
  ar: علي بن محمد اللخمي الإشبيلي
  en: Ali ibn Muhammad al-Lakhmi al-Ishbili
  translit: ʻAlī ibn Muḥammad al-Lakhmī al-Ishbīlī
died: after 923
prominence: 1
school: maliki
fields:
  - historian
aliases:
  full:
    - علي بن محمد
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/227
    for:
      - name
    says:
      died: alive in 923
  - work: hadiyya
    at: 1/742
    for:
      - name
      - died
review:
  status: model-labelled
