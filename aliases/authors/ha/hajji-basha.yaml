id: hajji-basha
name:
  ar: حاجي باشا
  en: Hajji Basha
  translit: Ḥājjī Bāshā
died: about 827
prominence: 2
fields:
  - physician
regions:
  - anatolia
aliases:
  full:
    - خضر بن علي
  nisba:
    - الآيديني
  regional:
    - Hacı Paşa
ids:
  openiti: 0816HajjiBasha
  tdv: haci-pasa
sources:
  - work: kahhala
    at: 4/101
    for:
      - name
    says:
      died: alive in 816
  - work: hadiyya
    at: 1/345
    for:
      - name
    says:
      died: 820
  - work: openiti
    at: 0816HajjiBasha
    for:
      - name
  - work: fihrist
    at: person_16326471
    for:
      - name
  - work: tdv
    at: haci-pasa
    for:
      - name
review:
  status: model-labelled
