id: qusta-ibn-luqa
name:
  ar: قسطا بن لوقا
  en: Qusta ibn Luqa
  translit: Qusṭā ibn Lūqā
died: about 300
prominence: 3
tradition: christian
fields:
  - translator
  - physician
regions:
  - iraq
aliases:
  nisba:
    - البعلبكي
  exonym:
    - Costa ben Luca
ids:
  openiti: 0300QustaIbnLuqa
  viaf: "36906875"
  tdv: kusta-b-luka
sources:
  - work: kahhala
    at: 8/131
    for:
      - name
    says:
      died: alive after 260
  - work: hadiyya
    at: 1/835
    for:
      - name
  - work: tdv
    at: kusta-b-luka
    for:
      - name
review:
  status: model-labelled
