id: arif-hikmat
name:
  ar: عارف حكمت
  en: Arif Hikmat
  translit: ʻĀrif Ḥikmat
died: 1275
prominence: 2
school: hanafi
fields:
  - jurist
  - poet
regions:
  - anatolia
aliases:
  full:
    - أحمد عارف حكمت بن إبراهيم عصمت
  regional:
    - Ârif Hikmet Bey
ids:
  tdv: arif-hikmet-bey-seyhulislam
sources:
  - work: kahhala
    at: 1/257
    for:
      - name
      - died
  - work: hadiyya
    at: 1/188
    for:
      - name
      - died
  - work: tdv
    at: arif-hikmet-bey-seyhulislam
    for:
      - name
review:
  status: model-labelled
