id: shaban-al-athari
name:
  ar: شعبان الآثاري
  en: Sha'ban al-Athari
  translit: Shaʻbān al-Āthārī
died: 828
prominence: 2
fields:
  - poet
  - grammarian
regions:
  - egypt
aliases:
  full:
    - شعبان بن محمد بن داود
  laqab:
    - زين الدين
  nisba:
    - الموصلي
ids:
  tdv: asari
sources:
  - work: kahhala
    at: 4/300
    for:
      - name
      - died
  - work: hadiyya
    at: 1/416
    for:
      - name
      - died
  - work: tdv
    at: asari
    for:
      - name
      - died
review:
  status: model-labelled
