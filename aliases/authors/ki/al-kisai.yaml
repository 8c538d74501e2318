id: al-kisai
name:
  ar: الكسائي
  en: al-Kisa'i
  translit: al-Kisāʼī
born: about 120
died: 189
prominence: 3
fields:
  - reciter
  - grammarian
regions:
  - iraq
aliases:
  full:
    - علي بن حمزة بن عبد الله
  kunya:
    - أبو الحسن
  nisba:
    - الكسائي
    - الكوفي
    - الأسدي
ids:
  shamela: 2504
  openiti: 0189IbnHamzaKisai
  wikidata: Q3814349
  tdv: kisai-ali-b-hamza
note: Kufan grammarian and one of the seven canonical Qur'an readers.
sources:
  - work: kahhala
    at: 7/84
    for:
      - name
    says:
      died: 180
  - work: hadiyya
    at: 1/668
    for:
      - name
      - died
  - work: zirikli
    at: الكسائي
    for:
      - name
      - died
  - work: tdv
    at: kisai-ali-b-hamza
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
