id: nasir-khusraw
name:
  ar: ناصر خسرو
  en: Nasir Khusraw
  translit: Nāṣir Khusraw
born: 394
died: 481
prominence: 3
tradition: ismaili
theology: ismaili
fields:
  - poet
  - philosopher
regions:
  - khurasan
  - central-asia
aliases:
  full:
    - ناصر بن خسرو
  kunya:
    - أبو معين
  nisba:
    - القبادياني
    - المروزي
ids:
  shamela: 771
  viaf: "65282887"
sources:
  - work: kahhala
    at: 13/70
    for:
      - name
    says:
      died: 450
  - work: hadiyya
    at: 2/487
    for:
      - name
    says:
      died: 444
  - work: shamela
    for:
      - died
review:
  status: model-labelled
