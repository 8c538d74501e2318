id: al-tirimmah-ibn-hakim
name:
  ar: الطرماح بن حكيم
  en: al-Tirimmah ibn Hakim
  translit: al-Ṭirimmāḥ ibn Ḥakīm
died: about 125
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - الطرماح بن حكيم بن الحكم
  kunya:
    - أبو نفر
  nisba:
    - الطائي
ids:
  openiti: 0125Tirimmah
  tdv: tirimmah
sources:
  - work: kahhala
    at: 5/40
    for:
      - name
      - died
  - work: openiti
    at: 0125Tirimmah
    for:
      - name
  - work: tdv
    at: tirimmah
    for:
      - name
review:
  status: model-labelled
