id: hasan-ibn-nuh-al-bharuji
name:
  ar: حسن بن نوح البهروجي
  en: Hasan ibn Nuh al-Bharuji
  translit: Ḥasan ibn Nūḥ al-Bharūjī
died: 939
prominence: 2
tradition: ismaili
aliases:
  full:
    - حسن بن نوح بن يوسف
  nisba:
    - الهندي
sources:
  - work: kahhala
    at: 3/299
    for:
      - name
      - died
  - work: fihrist
    at: person_f684
    for:
      - name
review:
  status: model-labelled
