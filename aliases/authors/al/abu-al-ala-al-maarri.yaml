id: abu-al-ala-al-maarri
name:
  ar: أبو العلاء المعري
  en: Abu al-Ala al-Ma'arri
  translit: Abū al-ʻAlāʼ al-Maʻarrī
born: 363
died: 449
prominence: 5
fields:
  - poet
  - litterateur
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
  - work: kahhala
    at: 1/290
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/77
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebul-ala-el-maarri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
