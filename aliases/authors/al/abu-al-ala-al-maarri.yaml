id: abu-al-ala-al-maarri
name:
  ar: أبو العلاء المعري
  en: Abu al-Ala al-Ma'arri
  translit: Abū al-ʻAlāʼ al-Maʻarrī
born: 363
died: 449
prominence: 5
regions:
  - syria
aliases:
  known-as:
    - المعري
  full:
    - أحمد بن عبد الله بن سليمان
  kunya:
    - أبو العلاء
  nisba:
    - المعري
    - التنوخي
  epithet:
    - رهين المحبسين
ids:
  shamela: 84
  openiti: 0449AbuCalaMacarri
  wikidata: Q277073
  viaf: "68941158"
  tdv: ebul-ala-el-maarri
note: Blind poet, prose writer and ascetic of Ma'arrat al-Nu'man.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
