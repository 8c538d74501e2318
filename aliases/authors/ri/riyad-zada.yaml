id: riyad-zada
name:
  ar: رياض زاده
  en: Riyad Zada
died: 1078
prominence: 1
school: hanafi
aliases:
  full:
    - عبد اللطيف بن محمد بن مصطفى
ids:
  shamela: 1785
  openiti: 1078RiyadZadah
sources:
  - work: kahhala
    at: 6/14
    for:
      - died
      - school
  - work: hadiyya
    at: 1/617
    for:
      - died
      - school
  - work: zirikli
    at: رياض زاده
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
