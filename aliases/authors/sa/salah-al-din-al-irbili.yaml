id: salah-al-din-al-irbili
name:
  ar: صلاح الدين الإربلي
  en: Salah al-Din al-Irbili
  translit: Ṣalāḥ al-Dīn al-Irbilī
died: 631
prominence: 1
fields:
  - poet
aliases:
  full:
    - أحمد بن عبد السيد بن شعبان
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 1/274
    for:
      - name
      - died
  - work: hadiyya
    at: 1/92
    for:
      - name
      - died
review:
  status: model-labelled
