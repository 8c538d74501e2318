id: nafi-al-ardarumi
name:
  ar: نفعي الأرضرومي
  en: Naf'i al-Ardarumi
  translit: Nafʻī al-Arḍarūmī
died: 1044
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  ism:
    - عمر
  regional:
    - Nef‘î
ids:
  tdv: nefi
sources:
  - work: hadiyya
    at: 1/797
    for:
      - name
      - died
  - work: tdv
    at: nefi
    for:
      - name
      - died
  - work: fihrist
    at: person_606146998519218942210
    for:
      - name
review:
  status: model-labelled
