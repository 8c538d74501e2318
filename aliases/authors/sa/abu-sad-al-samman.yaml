id: abu-sad-al-samman
name:
  ar: أبو سعد السمان
  en: Abu Sa'd al-Samman
  translit: Abū Saʻd al-Sammān
died: 445 or 443
prominence: 2
tradition: mutazili
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - إسماعيل بن علي بن الحسين
  nisba:
    - الرازي
ids:
  tdv: semman-ismail-b-ali
sources:
  - work: kahhala
    at: 2/281
    for:
      - name
    says:
      died: 443
  - work: hadiyya
    at: 1/210
    for:
      - name
    says:
      died: 445
  - work: tdv
    at: semman-ismail-b-ali
    for:
      - name
    says:
      died: 445
review:
  status: model-labelled
