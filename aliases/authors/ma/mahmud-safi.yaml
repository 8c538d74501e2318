id: mahmud-safi
name:
  ar: محمود صافي
  en: Mahmud Safi
died: 1405
prominence: 2
aliases:
  full:
    - محمود بن عبد الرحيم صافي
ids:
  shamela: 1112
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
