id: abu-uthman-al-sabuni
name:
  ar: أبو عثمان الصابوني
  en: Abu Uthman al-Sabuni
  translit: Abū ʻUthmān al-Ṣābūnī
born: 373
died: 449
prominence: 3
school: shafii
tradition: sunni
theology: athari
fields:
  - traditionist
regions:
  - khurasan
teachers:
  - al-hakim-al-naysaburi
aliases:
  full:
    - إسماعيل بن عبد الرحمن بن أحمد
  kunya:
    - أبو عثمان
  nisba:
    - الصابوني
    - النيسابوري
    - الشافعي
ids:
  tdv: sabuni-ismail-b-abdurrahman
note: Preacher and traditionist of Nishapur.
sources:
  - work: kahhala
    at: 2/275
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/210
    for:
      - name
      - died
  - work: tdv
    at: sabuni-ismail-b-abdurrahman
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
