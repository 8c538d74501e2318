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
  - work: kahhala
    at: 12/93
    for:
      - name
      - died
  - work: hadiyya
    at: 2/75
    for:
      - name
      - died
  - work: zirikli
    at: غرس النعمة الصابئ
    for:
      - name
      - died
  - work: tdv
    at: garsunnime
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
