id: mahmud-ibn-sulayman-al-kafawi
name:
  ar: محمود بن سليمان الكفوي
  en: Mahmud ibn Sulayman al-Kafawi
died: 990
prominence: 2
school: hanafi
ids:
  shamela: 2596
  tdv: kefevi-mahmud-b-suleyman
sources:
  - work: kahhala
    at: 12/168
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/413
    for:
      - name
      - died
      - school
  - work: tdv
    at: kefevi-mahmud-b-suleyman
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
