id: al-hasan-ibn-ali-al-tai-al-mursi
name:
  ar: الحسن بن علي الطائي المرسي
  en: al-Hasan ibn Ali al-Ta'i al-Mursi
  translit: al-Ḥasan ibn ʻAlī al-Ṭāʼī al-Mursī
born: 412
died: 498
prominence: 1
fields:
  - grammarian
  - poet
regions:
  - andalus
aliases:
  full:
    - الحسن بن علي بن محمد
  kunya:
    - أبو بكر
sources:
  - work: kahhala
    at: 3/262
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/278
    for:
      - name
      - born
      - died
review:
  status: model-labelled
