id: waki-ibn-al-jarrah
name:
  ar: وكيع بن الجراح
  en: Waki ibn al-Jarrah
  translit: Wakīʻ ibn al-Jarrāḥ
born: 129
died: 197
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - iraq
teachers:
  - sufyan-al-thawri
aliases:
  known-as:
    - وكيع
  full:
    - وكيع بن الجراح بن مليح
  kunya:
    - أبو سفيان
  nisba:
    - الرؤاسي
    - الكوفي
ids:
  shamela: 306
  openiti: 0197WakicIbnJarrah
  wikidata: Q12251200
  tdv: veki-b-cerrah
sources:
  - work: kahhala
    at: 13/166
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/500
    for:
      - name
      - died
    says:
      born: 127
  - work: taqrib
    at: "7414"
    for:
      - name
  - work: tdv
    at: veki-b-cerrah
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
