id: abu-al-ala-al-maarri
name:
  ar: أبو العلاء المعري
  en: Abu al-Ala al-Ma'arri
died: 449
prominence: 5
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
review:
  status: model-labelled
