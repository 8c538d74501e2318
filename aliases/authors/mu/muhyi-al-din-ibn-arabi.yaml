id: muhyi-al-din-ibn-arabi
name:
  ar: محيي الدين ابن عربي
  en: Muhyi al-Din Ibn Arabi
  translit: Muḥyī al-Dīn ibn ʻArabī
born: 560
died: 638
prominence: 5
fields:
  - sufi
regions:
  - andalus
  - syria
aliases:
  known-as:
    - ابن عربي
  full:
    - محمد بن علي بن محمد
  kunya:
    - أبو بكر
    - أبو عبد الله
  laqab:
    - محيي الدين
  nisba:
    - الحاتمي
    - الطائي
    - الأندلسي
    - المرسي
  epithet:
    - الشيخ الأكبر
  exonym:
    - Doctor Maximus
    - Abenarabi
  regional:
    - Muhyiddin-i Arabi
ids:
  openiti: 0638IbnCarabi
  viaf: "95223177"
  lc: n50082069
  tdv: ibnul-arabi-muhyiddin
note: Sufi thinker from Murcia who died in Damascus, called al-Shaykh al-Akbar; not the Maliki judge Abu Bakr Ibn al-Arabi.
sources:
  - work: kahhala
    at: 11/40
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/114
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-arabi-muhyiddin
    for:
      - name
      - died
review:
  status: model-labelled
