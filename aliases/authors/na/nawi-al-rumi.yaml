id: nawi-al-rumi
name:
  ar: نوعي الرومي
  en: Naw'i al-Rumi
  translit: Nawʻī al-Rūmī
born: 940
died: 1007
prominence: 2
school: hanafi
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - يحيى بن علي بن نصوح
  regional:
    - Nev‘î
ids:
  tdv: nevi--divan-sairi
sources:
  - work: kahhala
    at: 13/215
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/531
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_2384117
    for:
      - name
  - work: tdv
    at: nevi--divan-sairi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
