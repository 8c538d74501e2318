id: muhammad-baqir-al-majlisi
name:
  ar: محمد باقر المجلسي
  en: Muhammad Baqir al-Majlisi
  translit: Muḥammad Bāqir al-Majlisī
born: 1037
died: 1110 or 1111
prominence: 4
school: jafari
tradition: twelver
theology: imami
fields:
  - traditionist
regions:
  - iran
teachers:
  - al-fayd-al-kashani
aliases:
  known-as:
    - المجلسي
    - المجلسي الثاني
  full:
    - محمد باقر بن محمد تقي
  nisba:
    - المجلسي
    - الأصفهاني
ids:
  openiti: 1111Majlisi
  viaf: "90076153"
  lc: n86099931
  tdv: meclisi-muhammed-bakir
note: Twelver traditionist of Safavid Isfahan, son of Muhammad Taqi al-Majlisi.
sources:
  - work: kahhala
    at: 9/91
    for:
      - name
      - born
    says:
      died: 1110
  - work: hadiyya
    at: 2/306
    for:
      - name
      - born
    says:
      died: 1111
  - work: tdv
    at: meclisi-muhammed-bakir
    for:
      - name
    says:
      died: 1110
review:
  status: model-labelled
