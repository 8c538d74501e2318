id: ahmad-nayli
name:
  ar: أحمد نيلي
  en: Ahmad Nayli
  translit: Aḥmad Naylī
died: 1161
prominence: 2
school: hanafi
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - أحمد بن محمد بن حبيب
  regional:
    - Neylî
ids:
  tdv: neyli
sources:
  - work: kahhala
    at: 2/197
    for:
      - name
      - died
  - work: hadiyya
    at: 1/174
    for:
      - name
      - died
  - work: tdv
    at: neyli
    for:
      - name
      - died
review:
  status: model-labelled
