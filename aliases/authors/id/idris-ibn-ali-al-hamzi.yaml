id: idris-ibn-ali-al-hamzi
name:
  ar: إدريس بن علي الحمزي
  en: Idris ibn Ali al-Hamzi
  translit: Idrīs ibn ʻAlī al-Ḥamzī
died: 714 or 713
prominence: 2
tradition: zaydi
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - إدريس بن علي بن عبد الله
  laqab:
    - عماد الدين
  nisba:
    - الحسني
ids:
  tdv: imaduddin-el-hamzi
sources:
  - work: kahhala
    at: 2/218
    for:
      - name
    says:
      died: 713
  - work: hadiyya
    at: 1/195
    for:
      - name
    says:
      died: 714
  - work: tdv
    at: imaduddin-el-hamzi
    for:
      - name
    says:
      died: 714
review:
  status: model-labelled
