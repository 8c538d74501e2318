id: mustafa-ramzi-al-antaki
name:
  ar: مصطفى رمزي الأنطاكي
  en: Mustafa Ramzi al-Antaki
  translit: Muṣṭafá Ramzī al-Anṭākī
died: 1100
prominence: 2
school: hanafi
fields:
  - grammarian
regions:
  - anatolia
ids:
  tdv: mustafa-remzi
sources:
  - work: kahhala
    at: 12/252
    for:
      - name
      - died
  - work: hadiyya
    at: 2/442
    for:
      - name
      - died
  - work: tdv
    at: mustafa-remzi
    for:
      - name
      - died
review:
  status: model-labelled
