id: qays-ibn-al-mulawwah
name:
  ar: قيس بن الملوح
  en: Qays ibn al-Mulawwah
  translit: Qays ibn al-Mulawwaḥ
died: about 68
prominence: 4
fields:
  - poet
regions:
  - najd
aliases:
  known-as:
    - مجنون ليلى
  full:
    - قيس بن الملوح بن مزاحم
  nisba:
    - العامري
ids:
  openiti: 0068QaysMajnunLayla
  tdv: mecnun--edebiyat
note: Semi-legendary love poet of the Umayyad age, known as Majnun Layla.
sources:
  - work: kahhala
    at: 8/135
    for:
      - name
    says:
      died: 68
  - work: hadiyya
    at: 1/836
    for:
      - name
    says:
      died: 80
  - work: tdv
    at: mecnun--edebiyat
    for:
      - name
review:
  status: model-labelled
