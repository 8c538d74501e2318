id: shaban-shifai
name:
  ar: شعبان شفائي
  en: Sha'ban Shifa'i
  translit: Shaʻbān Shifāʼī
died: 1116
prominence: 2
fields:
  - physician
regions:
  - anatolia
aliases:
  full:
    - شعبان بن أحمد
  nisba:
    - الأياشي
  regional:
    - Şâbân-ı Şifâî
ids:
  tdv: saban-i-sifai
sources:
  - work: tdv
    at: saban-i-sifai
    for:
      - name
      - died
review:
  status: model-labelled
