id: al-hakim-al-tirmidhi
name:
  ar: الحكيم الترمذي
  en: al-Hakim al-Tirmidhi
  translit: al-Ḥakīm al-Tirmidhī
died: about 320
prominence: 3
tradition: sunni
fields:
  - sufi
regions:
  - central-asia
aliases:
  known-as:
    - الترمذي الحكيم
  full:
    - محمد بن علي بن الحسن بن بشر
  kunya:
    - أبو عبد الله
  laqab:
    - الحكيم
  nisba:
    - الترمذي
ids:
  shamela: 647
  openiti: 0320HakimTirmidhi
  wikidata: Q1088315
  tdv: hakim-et-tirmizi
note: Mystic of Tirmidh and theorist of sainthood, not the author of the Sunan.
sources:
  - work: kahhala
    at: 10/315
    for:
      - name
    says:
      died: alive in 318
  - work: tdv
    at: hakim-et-tirmizi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
