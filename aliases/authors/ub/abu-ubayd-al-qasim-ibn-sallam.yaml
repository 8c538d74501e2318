id: abu-ubayd-al-qasim-ibn-sallam
name:
  ar: أبو عبيد القاسم بن سلام
  en: Abu Ubayd al-Qasim ibn Sallam
  translit: Abū ʻUbayd al-Qāsim ibn Sallām
born: about 154
died: 224
prominence: 4
tradition: sunni
fields:
  - philologist
  - traditionist
  - jurist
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
note: Philologist, jurist and Qur'an scholar from Herat who worked in Baghdad.
sources:
  - work: kahhala
    at: 8/101
    for:
      - name
    says:
      born: 150
      died: 222
  - work: hadiyya
    at: 1/825
    for:
      - name
      - died
    says:
      born: 154
  - work: taqrib
    at: "5462"
    for:
      - name
      - died
  - work: tdv
    at: ebu-ubeyd-kasim-b-sellam
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
