id: layla-al-akhyaliyya
name:
  ar: ليلى الأخيلية
  en: Layla al-Akhyaliyya
died: about 80
prominence: 2
aliases:
  full:
    - ليلى بنت عبد الله بن الرحال
  nisba:
    - الأخيلية
ids:
  shamela: 3019
  openiti: 0080LaylaAkhyaliyya
  wikidata: Q6505604
sources:
  - work: kahhala
    at: 8/162
    for:
      - name
    says:
      died: 80
  - work: shamela
    for:
      - died
review:
  status: model-labelled
