id: abu-jafar-al-bikandi
name:
  ar: أبو جعفر البيكندي
  en: Abu Ja'far al-Bikandi
  translit: Abū Jaʻfar al-Bīkandī
died: 482
prominence: 2
school: hanafi
tradition: mutazili
fields:
  - theologian
aliases:
  full:
    - محمد بن أحمد بن حامد
  nisba:
    - البخاري
ids:
  tdv: bikendi-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 8/249
    for:
      - name
      - died
  - work: hadiyya
    at: 2/75
    for:
      - name
      - died
  - work: tdv
    at: bikendi-muhammed-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled
