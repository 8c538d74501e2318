id: al-mufaddal-ibn-salama
name:
  ar: المفضل بن سلمة
  en: al-Mufaddal ibn Salama
died: about 290
prominence: 2
regions:
  - iraq
aliases:
  full:
    - المفضل بن سلمة بن عاصم
  kunya:
    - أبو طالب
ids:
  shamela: 1244
  openiti: 0290MufaddalIbnSalama
  viaf: "26002942"
  tdv: mufaddal-b-seleme
sources:
  - work: kahhala
    at: 12/314
    for:
      - name
    says:
      died: alive in 290
  - work: hadiyya
    at: 2/468
    for:
      - name
    says:
      died: 290
  - work: zirikli
    at: المفضل بن سلمة
    for:
      - name
      - died
  - work: tdv
    at: mufaddal-b-seleme
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
