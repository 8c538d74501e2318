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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
