id: ali-al-ujhuri
name:
  ar: علي الأجهوري
  en: Ali al-Ujhuri
  translit: ʻAlī al-Ujhūrī
died: 1066
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  full:
    - علي بن محمد بن عبد الرحمن
  kunya:
    - أبو الإرشاد
  laqab:
    - نور الدين
  nisba:
    - المصري
ids:
  tdv: uchuri
sources:
  - work: kahhala
    at: 7/207
    for:
      - name
      - died
  - work: hadiyya
    at: 1/758
    for:
      - name
      - died
  - work: tdv
    at: uchuri
    for:
      - name
      - died
review:
  status: model-labelled
