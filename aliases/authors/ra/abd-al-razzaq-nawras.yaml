id: abd-al-razzaq-nawras
name:
  ar: عبد الرزاق نورس
  en: Abd al-Razzaq Nawras
  translit: ʻAbd al-Razzāq Nawras
died: 1175
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - عبد الرزاق بن عبد الله
  regional:
    - Nevres-i Kadîm
ids:
  tdv: nevres-abdurrezzak
sources:
  - work: hadiyya
    at: 1/567
    for:
      - name
      - died
  - work: tdv
    at: nevres-abdurrezzak
    for:
      - name
      - died
  - work: fihrist
    at: person_f3155
    for:
      - name
review:
  status: model-labelled
