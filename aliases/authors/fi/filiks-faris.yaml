id: filiks-faris
name:
  ar: فليكس فارس
  en: Filiks Faris
  translit: Filīks Fāris
died: 1358 or 1357
prominence: 1
fields:
  - litterateur
  - translator
aliases:
  full:
    - فليكس بن حبيب
ids:
  openiti: 1357FiliksFaris
sources:
  - work: kahhala
    at: 8/78
    for:
      - name
    says:
      died: 1358
  - work: openiti
    at: 1357FiliksFaris
    for:
      - name
    says:
      died: 1357
review:
  status: model-labelled
