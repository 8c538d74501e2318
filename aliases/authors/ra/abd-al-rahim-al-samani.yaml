id: abd-al-rahim-al-samani
name:
  ar: عبد الرحيم السمعاني
  en: Abd al-Rahim al-Sam'ani
  translit: ʻAbd al-Raḥīm al-Samʻānī
born: 537
died: 617 or 618
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - عبد الرحيم بن عبد الكريم بن محمد
  kunya:
    - أبو المظفر
  laqab:
    - فخر الدين
  nisba:
    - المروزي
ids:
  tdv: semani-abdurrahim-b-abdulkerim
sources:
  - work: kahhala
    at: 5/206
    for:
      - name
      - born
    says:
      died: 617
  - work: hadiyya
    at: 1/560
    for:
      - name
      - born
    says:
      died: 614
  - work: tdv
    at: semani-abdurrahim-b-abdulkerim
    for:
      - name
    says:
      died: 618
review:
  status: model-labelled
