id: yahya-al-ghazal
name:
  ar: يحيى الغزال
  en: Yahya al-Ghazal
born: 156
died: about 250
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  full:
    - يحيى بن الحكم
  nisba:
    - البكري
    - الأندلسي
    - الجياني
sources:
  - work: kahhala
    at: 13/193
    for:
      - name
      - born
    says:
      died: 250
  - work: hadiyya
    at: 2/516
    for:
      - name
    says:
      died: 250
review:
  status: model-labelled
