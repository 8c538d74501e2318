id: ghars-al-nima-al-sabi
name:
  ar: غرس النعمة الصابئ
  en: Ghars al-Ni'ma al-Sabi
died: 480
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - غرس النعمة
  full:
    - محمد بن هلال بن المحسن بن إبراهيم
  kunya:
    - أبو الحسن
ids:
  shamela: 1243
  openiti: 0480IbnHilalSabi
  tdv: garsunnime
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
