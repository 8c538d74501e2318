id: nasir-al-din-al-tusi
name:
  ar: نصير الدين الطوسي
  en: Nasir al-Din al-Tusi
  translit: Naṣīr al-Dīn al-Ṭūsī
born: 597
died: 672
prominence: 4
fields:
  - philosopher
  - astronomer
  - mathematician
  - theologian
regions:
  - iran
aliases:
  known-as:
    - الطوسي
    - النصير الطوسي
    - المحقق الطوسي
    - الخواجة نصير
    - خواجه طوسي
  full:
    - محمد بن محمد بن الحسن
  kunya:
    - أبو جعفر
  laqab:
    - نصير الدين
  nisba:
    - الطوسي
ids:
  openiti: 0672NasirDinTusi
  viaf: "12392936"
  lc: n82136884
  tdv: tusi-nasiruddin
note: Philosopher, Shi'i theologian and astronomer, founder of the Maragha observatory.
sources:
  - work: kahhala
    at: 11/207
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/131
    for:
      - name
      - born
      - died
  - work: tdv
    at: tusi-nasiruddin
    for:
      - name
      - died
review:
  status: model-labelled
