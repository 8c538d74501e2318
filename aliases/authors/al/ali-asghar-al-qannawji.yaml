id: ali-asghar-al-qannawji
name:
  ar: علي أصغر القنوجي
  en: Ali Asghar al-Qannawji
  translit: ʻAlī Aṣghar al-Qannawjī
born: 1051
died: 1140
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - south-asia
aliases:
  full:
    - علي أصغر بن عبد الصمد
  nisba:
    - البكري
sources:
  - work: kahhala
    at: 7/38
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/766
    for:
      - name
      - born
      - died
review:
  status: model-labelled
