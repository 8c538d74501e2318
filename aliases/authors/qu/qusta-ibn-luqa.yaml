id: qusta-ibn-luqa
name:
  ar: قسطا بن لوقا
  en: Qusta ibn Luqa
  translit: Qusṭā ibn Lūqā
died: about 300
prominence: 3
tradition: christian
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
review:
  status: model-labelled
