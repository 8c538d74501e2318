id: muhammad-salih-turun-al-qaysari
name:
  ar: محمد صالح طورون القيصري
  en: Muhammad Salih Turun al-Qaysari
  translit: Muḥammad Ṣāliḥ Ṭūrūn al-Qayṣarī
died: 1302
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - محمد صالح بن عبد الله
  regional:
    - Hacı Torun Efendi
ids:
  tdv: haci-torun-efendi
sources:
  - work: kahhala
    at: 10/84
    for:
      - name
      - died
  - work: hadiyya
    at: 2/384
    for:
      - name
      - died
  - work: tdv
    at: haci-torun-efendi
    for:
      - name
review:
  status: model-labelled
