id: ibn-barhan-al-ukbari
name:
  ar: ابن برهان العكبري
  en: Ibn Barhan al-Ukbari
  translit: Ibn Barhān al-ʻUkbarī
died: 456
prominence: 2
fields:
  - grammarian
  - philologist
regions:
  - iraq
aliases:
  full:
    - عبد الواحد بن علي
  kunya:
    - أبو القاسم
  nisba:
    - الأسدي
sources:
  - work: kahhala
    at: 6/210
    for:
      - name
      - died
  - work: hadiyya
    at: 1/634
    for:
      - name
      - died
review:
  status: model-labelled
