id: talai-ibn-ruzzik
name:
  ar: طلائع بن رزيك
  en: Tala'i ibn Ruzzik
  translit: Ṭalāʼiʻ ibn Ruzzīk
died: 556
prominence: 2
fields:
  - statesman
  - poet
regions:
  - egypt
aliases:
  kunya:
    - أبو الغارات
ids:
  tdv: talai-b-ruzzik
sources:
  - work: kahhala
    at: 5/41
    for:
      - name
      - died
  - work: tdv
    at: talai-b-ruzzik
    for:
      - name
      - died
review:
  status: model-labelled
