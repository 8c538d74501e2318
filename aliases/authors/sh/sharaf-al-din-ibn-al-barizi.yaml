id: sharaf-al-din-ibn-al-barizi
name:
  ar: شرف الدين ابن البارزي
  en: Sharaf al-Din Ibn al-Barizi
died: 738
prominence: 2
school: shafii
aliases:
  known-as:
    - ابن البارزي
  full:
    - هبة الله بن عبد الرحيم بن إبراهيم
  kunya:
    - أبو القاسم
  nisba:
    - الجهني
    - الحموي
ids:
  shamela: 1063
  openiti: 0738IbnCabdRahimSharafDinHamawi
  tdv: ibnul-barizi
sources:
  - work: kahhala
    at: 13/139
    for:
      - name
      - school
  - work: hadiyya
    at: 2/507
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibnul-barizi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
