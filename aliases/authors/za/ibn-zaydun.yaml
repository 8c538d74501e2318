id: ibn-zaydun
name:
  ar: ابن زيدون
  en: Ibn Zaydun
  translit: Ibn Zaydūn
born: 394
died: 463
prominence: 4
fields:
  - poet
regions:
  - andalus
aliases:
  full:
    - أحمد بن عبد الله بن أحمد بن غالب بن زيدون
  kunya:
    - أبو الوليد
  nisba:
    - المخزومي
    - الأندلسي
    - القرطبي
ids:
  openiti: 0463IbnZaydun
  tdv: ibn-zeydun
note: Poet and vizier of Cordoba and Seville, known for his poems to Wallada.
sources:
  - work: kahhala
    at: 1/284
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/79
    for:
      - name
      - died
  - work: tdv
    at: ibn-zeydun
    for:
      - name
      - born
      - died
review:
  status: model-labelled
