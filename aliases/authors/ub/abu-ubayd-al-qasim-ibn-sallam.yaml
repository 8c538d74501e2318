id: abu-ubayd-al-qasim-ibn-sallam
name:
  ar: أبو عبيد القاسم بن سلام
  en: Abu Ubayd al-Qasim ibn Sallam
  translit: Abū ʻUbayd al-Qāsim ibn Sallām
born: about 154
died: 224
prominence: 4
tradition: sunni
regions:
  - iraq
teachers:
  - al-asmai
  - abu-ubayda-mamar-ibn-al-muthanna
  - al-kisai
aliases:
  known-as:
    - أبو عبيد
    - القاسم بن سلام
  full:
    - القاسم بن سلام بن عبد الله
  kunya:
    - أبو عبيد
  nisba:
    - الهروي
    - البغدادي
ids:
  shamela: 26
  openiti: 0224QasimIbnSallam
  wikidata: Q12178105
  tdv: ebu-ubeyd-kasim-b-sellam
note: Philologist, jurist and Quran scholar from Herat who worked in Baghdad.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
