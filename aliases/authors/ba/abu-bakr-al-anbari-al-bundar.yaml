id: abu-bakr-al-anbari-al-bundar
name:
  ar: أبو بكر الأنباري البندار
  en: Abu Bakr al-Anbari al-Bundar
died: 360
prominence: 1
aliases:
  full:
    - محمد بن جعفر بن محمد بن الهيثم
  kunya:
    - أبو بكر
  laqab:
    - البندار
  nisba:
    - الأنباري
ids:
  shamela: 2241
  openiti: 0360AbuBakrAnbari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
