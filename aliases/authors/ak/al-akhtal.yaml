id: al-akhtal
name:
  ar: الأخطل
  en: al-Akhtal
  translit: al-Akhṭal
born: about 20
died: about 92
prominence: 3
tradition: christian
fields:
  - poet
regions:
  - syria
  - jazira
aliases:
  full:
    - غياث بن غوث
  kunya:
    - أبو مالك
  nisba:
    - التغلبي
ids:
  openiti: 0090AkhtalShacir
  viaf: "100186598"
  tdv: ahtal
sources:
  - work: kahhala
    at: 8/42
    for:
      - name
    says:
      born: 19
      died: 90
  - work: hadiyya
    at: 1/813
    for:
      - name
    says:
      died: 90
  - work: tdv
    at: ahtal
    for:
      - name
review:
  status: model-labelled
