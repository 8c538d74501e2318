id: taha-husayn
name:
  ar: طه حسين
  en: Taha Husayn
  translit: Ṭāhā Ḥusayn
born: 1307
died: 1393
prominence: 5
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - طه بن حسين بن علي
  epithet:
    - عميد الأدب العربي
ids:
  openiti: 1392TahaHusayn
  wikidata: Q328765
  viaf: "225088570"
note: Blind Egyptian critic, novelist and minister of education, called the dean of Arabic literature.
review:
  status: model-labelled
