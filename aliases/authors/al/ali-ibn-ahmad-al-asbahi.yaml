id: ali-ibn-ahmad-al-asbahi
name:
  ar: علي بن أحمد الأصبحي
  en: Ali ibn Ahmad al-Asbahi
  translit: ʻAlī ibn Aḥmad al-Aṣbaḥī
born: 644
died: 703
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - علي بن أحمد بن أسعد
  kunya:
    - أبو الحسن
  laqab:
    - ضياء الدين
sources:
  - work: kahhala
    at: 7/11
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/715
    for:
      - name
      - born
      - died
review:
  status: model-labelled
