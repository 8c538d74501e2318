id: abu-juma-al-maghusi
name:
  ar: أبو جمعة الماغوسي
  en: Abu Jum'a al-Maghusi
born: 950
died: about 1016
prominence: 2
fields:
  - litterateur
  - grammarian
regions:
  - morocco
aliases:
  full:
    - سعيد بن مسعود
  kunya:
    - أبو جمعة
  nisba:
    - الصنهاجي
    - المراكشي
    - الماغوسي
sources:
  - work: kahhala
    at: 4/232
    for:
      - name
      - born
    says:
      died: 1016
  - work: hadiyya
    at: 1/392
    for:
      - name
    says:
      died: about 1015
review:
  status: model-labelled
