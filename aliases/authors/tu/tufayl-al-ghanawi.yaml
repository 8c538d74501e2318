id: tufayl-al-ghanawi
name:
  ar: طفيل الغنوي
  en: Tufayl al-Ghanawi
  translit: Ṭufayl al-Ghanawī
prominence: 2
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - طفيل بن عوف بن كعب
sources:
  - work: openiti
    at: 0001TufaylGhanawi
    for:
      - name
review:
  status: model-labelled
