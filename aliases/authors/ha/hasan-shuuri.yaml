id: hasan-shuuri
name:
  ar: حسن شعوري
  en: Hasan Shu'uri
died: 1105
prominence: 2
fields:
  - philologist
  - poet
regions:
  - anatolia
aliases:
  full:
    - حسن بن عبد الله
  nisba:
    - الحلبي
  regional:
    - Şuuri Hasan Efendi
sources:
  - work: kahhala
    at: 3/239
    for:
      - name
      - died
  - work: hadiyya
    at: 1/295
    for:
      - name
      - died
review:
  status: model-labelled
